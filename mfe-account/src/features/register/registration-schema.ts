import * as z from 'zod/mini';
import { emailField, newPasswordField } from '../../shared/fields';
import { nameField, phoneField } from '../../shared/person-fields';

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
