import type { QueryError } from '@efie/contract';
import { formatMoney } from '@efie/shared-ui';
import type { Booking } from './types';

export const modeLabels = { in_person: 'In person', video: 'By video' };

export function feeText(fee: number | null): string {
  if (fee === null) return 'Not stated';
  return fee === 0 ? 'Free' : formatMoney(fee);
}

export function bookingName({ property_title: title, host_name: host }: Booking) {
  if (title !== null) return `Viewing of ${title}`;
  return host === null ? 'Consultation' : `Consultation with ${host}`;
}

/** The message of an error that was worded for people: our own refusals, or a lost connection. */
export function readableMessage(error: unknown): string | undefined {
  const { code, message } = error as Partial<QueryError>;
  return code !== undefined && /^(PT4\d\d|23514|)$/.test(code) ? message : undefined;
}
