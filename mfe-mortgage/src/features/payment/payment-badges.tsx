import { Badge, type BadgeTone } from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import type { Payment } from './types';

const statuses: Record<Payment['status'], [string, BadgeTone]> = {
  pending: ['Pending', 'warning'],
  paid: ['Paid', 'success'],
  failed: ['Failed', 'error'],
  abandoned: ['Abandoned', 'neutral'],
  refunded: ['Refunded', 'neutral'],
};

export function PaymentBadges({
  payment: { amount, status, refund, is_simulated },
}: {
  payment: Payment;
}) {
  const [label, tone] = statuses[status];
  return (
    <>
      <strong>{formatExact(amount)}</strong>
      <Badge tone={tone}>{label}</Badge>
      {refund === 'failed' && <Badge tone="error">Refund failed</Badge>}
      {refund && refund !== 'failed' && <Badge tone="warning">Refund under way</Badge>}
      {is_simulated && <Badge tone="info">Simulated</Badge>}
    </>
  );
}
