import { Badge, formatDateTime, ui, type BadgeTone } from '@efie/shared-ui';
import styles from './application.module.css';
import type { Application, Status } from './types';

export const statuses: Record<Status, { tone: BadgeTone; meaning: string }> = {
  Submitted: { tone: 'info', meaning: 'We have it, and will email you when its status changes.' },
  'Under review': { tone: 'warning', meaning: 'Our team is reviewing it, and may call you.' },
  Approved: {
    tone: 'success',
    meaning: 'It has passed our review. Only a lender’s own letter is an offer of a loan.',
  },
  Declined: { tone: 'error', meaning: 'It has not passed our review. You can apply again.' },
  Withdrawn: { tone: 'neutral', meaning: 'You withdrew it. You can apply again.' },
};

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={statuses[status].tone}>{status}</Badge>;
}

export function History({ application: { steps, created_at } }: { application: Application }) {
  const submission = { id: 0, status: 'Submitted', note: null, created_at };
  return (
    <ol aria-label="History" className={styles.history}>
      {[submission, ...steps].map((step) => (
        <li key={step.id}>
          <strong>{step.status}</strong>
          <p className={ui.note}>{formatDateTime(step.created_at)}</p>
          {step.note && <p>{step.note}</p>}
        </li>
      ))}
    </ol>
  );
}
