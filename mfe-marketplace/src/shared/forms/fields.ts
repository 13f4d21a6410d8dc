import { formatNumber } from '@efie/shared-ui';
import * as z from 'zod/mini';

/** Pasted text can hold NUL, which PostgreSQL cannot store. */
export const typedText = z.string().check(z.overwrite((text) => text.replaceAll('\0', '').trim()));

export const required = (label: string) => typedText.check(z.minLength(1, `${label} is required`));

/** Counts as the database does, where an emoji is one character. */
export const atMost = (most: number, label: string) =>
  z.refine<string>(
    (text) => [...text].length <= most,
    `${label} must be at most ${formatNumber(most)} characters`,
  );

const invalidEmail = 'Invalid email format';

export const emailField = required('Email').check(
  z.maxLength(254, invalidEmail),
  z.regex(z.regexes.html5Email, invalidEmail),
  // No reply could reach "ama@gmail".
  z.regex(/@.+\.[a-z][a-z\d-]+$/i, invalidEmail),
);
