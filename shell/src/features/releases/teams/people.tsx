import { useHost } from '@efie/contract';
import { RecordAction, TextField } from '@efie/shared-ui';
import { UserPlus } from 'lucide-react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import { Entries } from './entries';
import { teamsApi, type Team } from './teams-api';

export function People({ app, people }: Team) {
  const { toast } = useHost();
  const [grant] = teamsApi.useGrantRightMutation();
  const [withdraw] = teamsApi.useWithdrawRightMutation();
  const title = appTitle(app);

  const entries = people.map(({ id, name, email }) => ({
    id,
    name: email,
    detail: name ?? '',
    action: (
      <RecordAction
        label="Remove"
        about={`${email} from ${title}`}
        danger
        question="Withdraw this right?"
        act={() => withdraw({ app_name: app, account: id })}
        done="The right was withdrawn."
        toast={toast}
      >
        <p className={styles.id}>
          {email} will no longer be able to release {title}.
        </p>
      </RecordAction>
    ),
  }));

  return (
    <Entries title="People" empty="Only admins." entries={entries}>
      <RecordAction
        label="Add person"
        about={title}
        icon={UserPlus}
        question={`Let someone release ${title}`}
        act={({ address = '' }) => grant({ app_name: app, address })}
        done={`They can now release ${title}.`}
        toast={toast}
      >
        <TextField
          name="address"
          type="email"
          label="Email"
          hint="The address of their account on this site. They get a mail with a link to this console."
          autoComplete="off"
          data-autofocus
        />
      </RecordAction>
    </Entries>
  );
}
