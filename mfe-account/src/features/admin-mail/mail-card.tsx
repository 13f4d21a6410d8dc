import { Badge, formatDate, formatTime, pluralise, RecordCard } from '@efie/shared-ui';
import type { UnsentMail } from './mail-api';
import { RetryButton } from './retry-button';

export function MailCard({ mail }: { mail: UnsentMail }) {
  const { queuedAt, nextAttemptAt, lastError, isLinkExpired } = mail;
  return (
    <RecordCard
      title={mail.subject}
      facts={[
        mail.address,
        `${formatDate(queuedAt)}, ${formatTime(queuedAt)}`,
        pluralise(mail.attempts, 'attempt'),
      ]}
      badges={
        nextAttemptAt ? (
          <Badge tone="warning">Next attempt at {formatTime(nextAttemptAt)}</Badge>
        ) : (
          <Badge tone="error">Not delivered</Badge>
        )
      }
      actions={!isLinkExpired && <RetryButton mail={mail} />}
    >
      {lastError && <p>Reason: {lastError}</p>}
      {isLinkExpired && <p>Its link or code has expired. They must ask for a new one.</p>}
    </RecordCard>
  );
}
