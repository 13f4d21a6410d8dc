import { z } from 'zod';
import type { Claims } from '../claims';
import type { Filter } from './filter';

export const subscriptionSchema = z.object({
  event: z.enum(['*', 'INSERT', 'UPDATE', 'DELETE']),
  schema: z.string(),
  table: z.string().optional(),
  filter: z.string().optional(),
});

export type Subscription = Omit<z.infer<typeof subscriptionSchema>, 'filter'> & {
  id: number;
  filter?: Filter;
};

export interface Channel {
  claims: Claims;
  subscriptions: Subscription[];
  push(payload: unknown): void;
}
