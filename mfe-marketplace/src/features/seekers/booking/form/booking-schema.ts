import { parsePhone } from '@efie/shared-ui/phone';
import * as z from 'zod/mini';
import { atMost, emailField, required, typedText } from '../../../../shared/forms/fields';
import { dateInGhana, momentInGhana } from '../booking-time';
import type { Slots } from '../types';

// Words of any script, with one mark between them. Joiners shape some scripts' words.
const name = /^\p{L}(?:\p{L}|\p{M}|\u200c|\u200d|(?:[.,] ?|[ '’‘·・-])(?=\p{L}))*\.?$/u;

const nameField = required('Name').check(
  z.overwrite((text) => text.normalize().replace(/\s+/g, ' ')),
  atMost(120, 'Name'),
  z.regex(name, 'Please enter a valid name'),
);

const phoneField = required('Phone').check(
  z.overwrite((text) => parsePhone(text) ?? text),
  z.refine((text) => parsePhone(text) === text, 'Invalid phone format'),
);

export interface SlotChoice {
  date: string;
  time: string;
}

function dateFault(date: string, slots: Slots) {
  if (date < dateInGhana(Date.now())) return 'Date cannot be in the past';
  return slots[date] ? undefined : 'There are no free times on this date';
}

function timeFault({ date, time }: SlotChoice, slots: Slots) {
  if (Date.parse(momentInGhana(date, time)) <= Date.now()) {
    return 'Selected time must be in the future';
  }
  return slots[date]?.includes(time) ? undefined : 'That time is no longer free';
}

export const isFreeSlot = (slots: Slots) =>
  z.superRefine<SlotChoice>((choice, context) => {
    const ofDate = choice.date && dateFault(choice.date, slots);
    const message = ofDate || (choice.date && choice.time && timeFault(choice, slots));
    if (message) context.addIssue({ code: 'custom', path: [ofDate ? 'date' : 'time'], message });
  });

export const bookingSchema = (slots: Slots) =>
  z
    .object({
      name: nameField,
      email: emailField,
      phone: phoneField,
      mode: z.enum(['in_person', 'video']),
      date: required('Date'),
      time: required('Time'),
      notes: typedText.check(atMost(1000, 'Special requests')),
      reminders: z.boolean(),
    })
    .check(isFreeSlot(slots));

export type BookingValues = z.infer<ReturnType<typeof bookingSchema>>;
