import * as z from 'zod/mini';
import { atMost, emailField, required } from '../../../shared/forms/fields';

const shortestMessage = 10;

const limited = (label: string, most: number) => required(label).check(atMost(most, label));

export const enquirySchema = z.object({
  name: limited('Name', 120),
  email: emailField,
  subject: limited('Subject', 200),
  message: limited('Message', 5000).check(
    z.refine(
      (text) => [...text].length >= shortestMessage,
      `Message must be at least ${shortestMessage} characters`,
    ),
  ),
});

export type Enquiry = z.infer<typeof enquirySchema>;
