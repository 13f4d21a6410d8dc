import { useHost } from '@efie/contract';
import { Alert, Pending, RecordAction, ui } from '@efie/shared-ui';
import { useChangeSettingsMutation, useSettingsQuery } from './settings-api';

const rules = [
  {
    column: 'holds_unverified_listings',
    name: 'Approval',
    on: 'A new listing waits here, and so does one that is changed in substance, unless its lister is a verified agent or an admin.',
    off: 'New listings and changes are public at once. Turn it on to check those of unverified listers first.',
  },
  {
    column: 'requires_verified_number',
    name: 'The number check',
    on: 'To publish, a lister needs a verified number, and can show no other. Listings that are public already stay.',
    off: 'A listing can show any number. Turn it on to make listers verify theirs before they publish.',
  },
] as const;

export function PublishingRules() {
  const { toast } = useHost();
  const { data: settings, ...query } = useSettingsQuery(undefined);
  const [change] = useChangeSettingsMutation();
  if (!settings) return <Pending query={query} height="12rem" title="The settings did not load" />;

  return (
    <div className={ui.stack3}>
      {rules.map(({ column, name, ...texts }) => {
        const isOn = settings[column];
        const [now, next] = isOn ? (['on', 'off'] as const) : (['off', 'on'] as const);
        const toggle = (
          <RecordAction
            label={`Turn ${next}`}
            about={name.toLowerCase()}
            act={() => change({ [column]: !isOn })}
            done={`${name} turned ${next}.`}
            toast={toast}
          />
        );
        return (
          <Alert
            key={column}
            tone={isOn ? 'success' : 'info'}
            title={`${name} is ${now}`}
            action={toggle}
          >
            {texts[now]}
          </Alert>
        );
      })}
    </div>
  );
}
