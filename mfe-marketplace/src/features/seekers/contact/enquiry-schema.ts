import { parsePhone } from '@efie/shared-ui/phone';
import * as z from 'zod/mini';
import { atMost, emailField, required, typedText } from '../../../shared/forms/fields';

const shortestMessage = 10;

const limited = (label: string, most: number) => required(label).check(atMost(most, label));

export const enquirySchema = z.object({
  name: limited('Name', 120),
  email: emailField,
  phone: typedText.check(
    z.refine(
      (text) => text === '' || parsePhone(text) !== undefined,
      'Enter a number such as 024 412 3456',
    ),
    z.overwrite((text) => parsePhone(text) ?? text),
  ),
  subject: limited('Subject', 200),
  message: limited('Message', 5000).check(
    z.refine(
      (text) => [...text].length >= shortestMessage,
      `Message must be at least ${shortestMessage} characters`,
    ),
  ),
});

export type Enquiry = z.infer<typeof enquirySchema>;
