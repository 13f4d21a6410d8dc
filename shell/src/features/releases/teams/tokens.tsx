import { useHost } from '@efie/contract';
import { formatDate, formatDateTime, RecordAction, TextField } from '@efie/shared-ui';
import { KeyRound } from 'lucide-react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import { Entries } from './entries';
import { NewToken } from './new-token';
import { teamsApi, type Team } from './teams-api';

export function Tokens({ app, tokens }: Team) {
  const { toast } = useHost();
  const [issue, issued] = teamsApi.useIssueTokenMutation();
  const [revoke] = teamsApi.useRevokeTokenMutation();
  const title = appTitle(app);

  const entries = tokens.map(({ id, label, createdAt, lastUsedAt }) => ({
    id,
    name: label,
    detail: `Issued ${formatDate(createdAt)} · ${
      lastUsedAt ? `Last used ${formatDateTime(lastUsedAt)}` : 'Never used'
    }`,
    action: (
      <RecordAction
        label="Revoke"
        about={`${label} of ${title}`}
        danger
        question="Revoke this token?"
        act={() => revoke({ token_id: id })}
        done="The token was revoked."
        toast={toast}
      >
        <p className={styles.id}>“{label}” stops working at once. This cannot be undone.</p>
      </RecordAction>
    ),
  }));

  return (
    <Entries title="Tokens" empty="None. A team needs one to publish." entries={entries}>
      <RecordAction
        label="Issue token"
        about={title}
        icon={KeyRound}
        question={`Issue a token for ${title}`}
        act={({ label = '' }) => issue({ app_name: app, token_label: label })}
        done="The token was issued."
        toast={toast}
      >
        <TextField
          name="label"
          label="Name"
          hint="Where it will be used, such as GitHub Actions. The history shows this name."
          maxLength={60}
          autoComplete="off"
          data-autofocus
        />
      </RecordAction>
      {issued.data && <NewToken token={issued.data} onDone={issued.reset} />}
    </Entries>
  );
}
