import { parsePhone } from '@efie/shared-ui/phone';
import * as z from 'zod/mini';
import { emailField, newPasswordField, required } from '../../shared/fields';

// Joiners shape some scripts, and the middle dots part the words of others.
const name = /^\p{L}(?:[\p{L}\p{M} .,'’‘·・-]|\u200c|\u200d)*$/u;
const longestName = 120;

const nameField = required('Full name').check(
  z.overwrite((text) => text.normalize().replace(/\s+/g, ' ')),
  z.maxLength(longestName, `Full name must be at most ${longestName} characters`),
  z.regex(name, 'Please enter a valid name'),
);

const phoneField = required('Phone').check(
  z.refine((text) => parsePhone(text) !== undefined, 'Invalid phone format'),
  z.overwrite((text) => parsePhone(text) ?? text),
);

export const registrationSchema = z.object({
  role: z.enum(['user', 'landlord']),
  fullName: nameField,
  email: emailField,
  phone: phoneField,
  password: newPasswordField,
  terms: z
    .boolean()
    .check(z.refine(Boolean, 'You must accept the Terms and Conditions to proceed.')),
  newsletter: z.boolean(),
});

export type Registration = z.infer<typeof registrationSchema>;
