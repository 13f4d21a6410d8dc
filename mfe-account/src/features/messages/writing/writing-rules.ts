import { characterCount, formatNumber, storableText } from '@efie/shared-ui';
import * as z from 'zod/mini';

export interface HeadingField {
  label: string;
  optional?: boolean;
}

function words({ label, optional }: HeadingField, most: number) {
  return z.string().check(
    z.overwrite(storableText),
    z.minLength(optional ? 0 : 1, `${label} cannot be empty`),
    z.refine(
      (text) => characterCount(text) <= most,
      `${label} must be at most ${formatNumber(most)} characters`,
    ),
  );
}

/** The database repeats these rules, in the same words. */
export const writingSchema = (heading?: HeadingField) =>
  z.object({
    heading: heading ? words(heading, 200) : z.string(),
    message: words({ label: 'Message' }, 5000),
  });
