import { formatTime } from '@efie/shared-ui';
import * as z from 'zod/mini';

/** A row of `viewing_hours`. Monday is 1, and a closed day has no times. */
export interface DayHours {
  weekday: number;
  opens_at: string | null;
  closes_at: string | null;
}

export const dayNames = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

/** Every half hour from one midnight to the next. */
export const timeOptions = Array.from({ length: 49 }, (_, half) => ({
  value: `${String(Math.floor(half / 2)).padStart(2, '0')}:${half % 2 ? '30' : '00'}`,
  label: half === 48 ? 'Midnight' : formatTime(half * 30 * 60_000),
}));

const halfHoursAt = (time: string) => timeOptions.findIndex(({ value }) => value === time);

const day = z.object({ isOpen: z.boolean(), from: z.string(), until: z.string() }).check(
  z.refine(({ isOpen, from, until }) => !isOpen || halfHoursAt(until) - halfHoursAt(from) >= 2, {
    path: ['until'],
    message: 'End at least an hour after the start',
  }),
);

export const weekSchema = z.object({ days: z.array(day) });

type Week = z.infer<typeof weekSchema>;

export const toWeek = (rows: DayHours[]): Week => ({
  days: rows.map(({ opens_at: from, closes_at: until }) => ({
    isOpen: from !== null,
    from: from ?? '09:00',
    until: until ?? '17:00',
  })),
});

export const toRows = ({ days }: Week): DayHours[] =>
  days.map(({ isOpen, from, until }, index) => ({
    weekday: index + 1,
    opens_at: isOpen ? from : null,
    closes_at: isOpen ? until : null,
  }));
