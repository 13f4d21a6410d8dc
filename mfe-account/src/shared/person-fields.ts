import { parsePhone } from '@efie/shared-ui/phone';
import * as z from 'zod/mini';
import { required } from './fields';

// Joiners shape some scripts, and the middle dots part the words of others.
const name = /^\p{L}(?:[\p{L}\p{M} .,'’‘·・-]|\u200c|\u200d)*$/u;
const longestName = 120;

export const nameField = required('Full name').check(
  z.overwrite((text) => text.normalize().replace(/\s+/g, ' ')),
  z.maxLength(longestName, `Full name must be at most ${longestName} characters`),
  z.regex(name, 'Please enter a valid name'),
);

export const optionalPhoneField = z.string().check(
  z.trim(),
  z.refine((text) => text === '' || parsePhone(text) !== undefined, 'Invalid phone format'),
  z.overwrite((text) => parsePhone(text) ?? text),
);

export const phoneField = z.pipe(required('Phone'), optionalPhoneField);
