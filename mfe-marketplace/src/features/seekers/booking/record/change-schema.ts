import { parsePhone } from '@efie/shared-ui/phone';
import * as z from 'zod/mini';
import { atMost, required, typedText } from '../../../../shared/forms/fields';
import { isFreeSlot } from '../form/booking-schema';
import type { Slots } from '../types';

const longestLink = 500;

/** Reads how to join a video call: an https address, or a WhatsApp number. */
export function parseMeeting(text: string): { link?: string; whatsapp?: string } | undefined {
  const whatsapp = parsePhone(text);
  if (whatsapp) return { whatsapp };
  try {
    const { protocol, href } = new URL(text);
    const isUsable = protocol === 'https:' && href.length <= longestLink && !/\s/.test(text.trim());
    return isUsable ? { link: href } : undefined;
  } catch {
    return undefined;
  }
}

export const changeSchema = (needsMeeting: boolean) =>
  z.object({
    meeting: z
      .string()
      .check(
        z.refine(
          (text) => !needsMeeting || parseMeeting(text) !== undefined,
          'Give a link that starts with https://, or a WhatsApp number',
        ),
      ),
    note: typedText.check(atMost(500, 'Note')),
  });

export const moveSchema = (needsMeeting: boolean, slots: Slots) =>
  z
    .extend(changeSchema(needsMeeting), { date: required('Date'), time: required('Time') })
    .check(isFreeSlot(slots));
