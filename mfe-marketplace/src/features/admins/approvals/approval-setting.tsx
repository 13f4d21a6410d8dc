import { useHost } from '@efie/contract';
import { Alert, Pending, RecordAction } from '@efie/shared-ui';
import { useApprovalSettingQuery, useSetApprovalSettingMutation } from './settings-api';

export function ApprovalSetting() {
  const { toast } = useHost();
  const { data: isOn, ...query } = useApprovalSettingQuery(undefined);
  const [set] = useSetApprovalSettingMutation();

  if (isOn === undefined) {
    return <Pending query={query} height="6rem" title="The setting did not load" />;
  }

  const toggle = (
    <RecordAction
      label={isOn ? 'Turn off' : 'Turn on'}
      about="approval"
      act={() => set(!isOn)}
      done={isOn ? 'Approval turned off.' : 'Approval turned on.'}
      toast={toast}
    />
  );
  return isOn ? (
    <Alert tone="success" title="Approval is on" action={toggle}>
      A new listing waits here, and so does one that is changed in substance, unless its lister is a
      verified agent or an admin.
    </Alert>
  ) : (
    <Alert title="Approval is off" action={toggle}>
      New listings and changes are public at once. Turn it on to check those of unverified listers
      first.
    </Alert>
  );
}
