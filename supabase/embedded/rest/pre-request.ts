import type { Connection } from '@supabase/lite';
import { sql, type Kysely } from 'kysely';
import { z } from 'zod';

const memberSchema = z.object({ auth: z.object({ role: z.literal('authenticated') }) });

/** PostgREST's `db-pre-request`, which Lite lacks. A database without the migrations has none. */
export async function preRequestFor(connection: Connection, variables: unknown) {
  if (!memberSchema.safeParse(variables).success) return undefined;
  const { functions = [] } = await connection.introspect({ useCache: true });
  if (!functions.some(({ name }) => name === 'require_open_login')) return undefined;
  return (database: Kysely<unknown>) => sql`select public.require_open_login()`.execute(database);
}
