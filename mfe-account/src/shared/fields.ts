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

export const shortestPassword = 8;
/** The password hash reads no further. */
const mostPasswordBytes = 72;

export const newPasswordField = z.string().check(
  z.minLength(1, 'Password is required'),
  z.minLength(shortestPassword, `Password must be at least ${shortestPassword} characters`),
  z.refine(
    (text) => new TextEncoder().encode(text).length <= mostPasswordBytes,
    'Password is too long',
  ),
);
