import { dateInGhana } from './booking-time';
import type { Booking, Slots } from './types';

/** A booking's hour is not taken from its own side: a retry after a lost answer asks for it again. */
export function withOwnHour(free: Slots, { start_date: start }: Booking): Slots {
  const [date, time] = [dateInGhana(start), new Date(start).toISOString().slice(11, 16)];
  return { ...free, [date]: [...new Set([...(free[date] ?? []), time])].sort() };
}
