import { Badge, type BadgeTone } from '@efie/shared-ui';
import type { BookingStatus } from '../types';

const tones: Record<BookingStatus, BadgeTone> = {
  Pending: 'warning',
  Confirmed: 'success',
  Declined: 'error',
  Cancelled: 'error',
  Lapsed: 'neutral',
};

export function StatusBadge({ status }: { status: BookingStatus }) {
  return <Badge tone={tones[status]}>{status}</Badge>;
}
