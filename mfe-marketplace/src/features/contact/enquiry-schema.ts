import { formatNumber } from '@efie/shared-ui';
import * as z from 'zod/mini';

const shortestMessage = 10;
const invalidEmail = 'Invalid email format';

/** As the database counts them: an emoji is one. */
const countCharacters = (text: string) => [...text].length;

const required = (label: string) =>
  z.string().check(
    // Pasted text can hold NUL, which PostgreSQL cannot store.
    z.overwrite((text) => text.replaceAll('\0', '').trim()),
    z.minLength(1, `${label} is required`),
  );

const limited = (label: string, most: number) =>
  required(label).check(
    z.refine(
      (text) => countCharacters(text) <= most,
      `${label} must be at most ${formatNumber(most)} characters`,
    ),
  );

export const enquirySchema = z.object({
  name: limited('Name', 120),
  email: required('Email').check(
    z.maxLength(254, invalidEmail),
    z.regex(z.regexes.html5Email, invalidEmail),
    // No reply could reach "ama@gmail".
    z.regex(/@.+\.[a-z][a-z\d-]+$/i, invalidEmail),
  ),
  subject: limited('Subject', 200),
  message: limited('Message', 5000).check(
    z.refine(
      (text) => countCharacters(text) >= shortestMessage,
      `Message must be at least ${shortestMessage} characters`,
    ),
  ),
});

export type Enquiry = z.infer<typeof enquirySchema>;
