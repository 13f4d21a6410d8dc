import type { RawBuilder } from 'kysely';
import { z } from 'zod';
import type { Claims } from './claims';

export const subscriptionSchema = z.object({
  event: z.enum(['*', 'INSERT', 'UPDATE', 'DELETE']),
  schema: z.string(),
  table: z.string().optional(),
  filter: z.string().optional(),
});

export type Subscription = z.infer<typeof subscriptionSchema> & {
  id: number;
  condition?: RawBuilder<unknown>;
};

export interface Channel {
  claims: Claims;
  subscriptions: Subscription[];
  push(payload: unknown): void;
}
