import { useHost } from '@efie/contract';
import {
  Alert,
  Button,
  Card,
  characterCount,
  ChoiceGroup,
  refusalMessage,
  storableText,
  TextField,
  ui,
} from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { LogoField, type LogoValue } from '@efie/shared-ui/logo-field';
import { useState } from 'react';
import { faultInColour, readColour, standardColour } from './colour';
import { useSaveSettingsMutation, type SiteSettings } from './site-api';
import styles from './site.module.css';

const listers = [
  { value: 'anyone', label: 'Anyone', description: 'Whoever registers can choose to list.' },
  {
    value: 'invited',
    label: 'Only by invitation',
    description:
      'An agency invites its agents, or an admin gives the role in Users. Today’s listers stay.',
  },
];

export function SettingsForm({ settings }: { settings: SiteSettings }) {
  const { toast } = useHost();
  const [save, { error, isLoading, isSuccess }] = useSaveSettingsMutation();
  const [logo, setLogo] = useState<LogoValue>(settings.logo_url);
  const [icon, setIcon] = useState<LogoValue>(settings.icon_url);
  const start = {
    colour: settings.colour ?? '',
    headline: settings.headline ?? '',
    listers: settings.lists_by_invitation ? 'invited' : 'anyone',
  };
  const { field, handleSubmit, setValue, values } = useCheckedForm(
    start,
    ({ colour, headline }) => ({
      colour: faultInColour(colour),
      headline: characterCount(headline.trim()) > 80 ? 'Use at most 80 characters' : undefined,
    }),
  );

  const submit = handleSubmit(async (typed) => {
    const { data } = await save({
      logo,
      icon,
      colour: readColour(typed.colour) ?? null,
      headline: storableText(typed.headline) || null,
      lists_by_invitation: typed.listers === 'invited',
    });
    if (!data) return;
    setLogo(data.logo_url);
    setIcon(data.icon_url);
    toast.success('The site’s settings are saved.');
  });

  return (
    <Card>
      <form noValidate className={ui.stack5} onSubmit={(event) => void submit(event)}>
        <LogoField
          label="Logo"
          hint="In the header and the footer. A wide one takes the place of the site’s name."
          box={{ width: 480, height: 108 }}
          value={logo}
          onChange={setLogo}
        />
        <LogoField
          label="Icon"
          hint="On the browser’s tab and the phone’s home screen. A square picture is best."
          box={{ width: 512, height: 512, isIcon: true }}
          value={icon}
          onChange={setIcon}
        />
        <div className={styles.colour}>
          <TextField
            label="Main colour"
            optional
            autoComplete="off"
            placeholder={standardColour}
            hint="For buttons, links and headers. It must be dark enough to read."
            {...field('colour')}
          />
          <input
            type="color"
            aria-label="Pick a colour"
            value={readColour(values.colour) ?? standardColour}
            onChange={({ target }) => setValue('colour', target.value, { shouldValidate: true })}
          />
        </div>
        <TextField
          label="Home headline"
          optional
          placeholder="Find your place in Ghana"
          {...field('headline')}
        />
        <ChoiceGroup label="Who may list" variant="cards" options={listers} {...field('listers')} />
        {error && (
          <Alert tone="error">
            {refusalMessage(error, 'The settings could not be saved. Please try again.')}
          </Alert>
        )}
        {isSuccess && (
          <Alert tone="success">
            Visitors see the change within a minute, when they next load a page.
          </Alert>
        )}
        <div>
          <Button type="submit" busy={isLoading}>
            Save settings
          </Button>
        </div>
      </form>
    </Card>
  );
}
