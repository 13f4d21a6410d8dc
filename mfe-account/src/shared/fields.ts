import * as z from 'zod/mini';

export function required(label: string) {
  return z.string().check(z.trim(), z.minLength(1, `${label} is required`));
}

const invalidEmail = 'Invalid email format';

export const emailField = required('Email').check(
  z.toLowerCase(),
  z.maxLength(254, invalidEmail),
  z.regex(z.regexes.html5Email, invalidEmail),
  // Browsers accept "ama@gmail", which is nearly always a slip.
  z.regex(/\.[a-z][a-z\d-]+$/, invalidEmail),
);
