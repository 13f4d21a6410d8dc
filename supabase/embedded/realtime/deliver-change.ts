import type { Connection } from '@supabase/lite';
import { sql, type Kysely } from 'kysely';
import { z } from 'zod';
import type { Channel, Subscription } from './channel';
import { hasExpired } from './claims';

export const changeSchema = z.object({
  schema: z.string(),
  table: z.string(),
  type: z.enum(['INSERT', 'UPDATE', 'DELETE']),
  key: z.record(z.string(), z.unknown()),
});

type Change = z.infer<typeof changeSchema>;

const concerns = (change: Change, { event, schema, table = '*' }: Subscription) =>
  ['*', change.type].includes(event) &&
  ['*', change.schema].includes(schema) &&
  ['*', change.table].includes(table);

async function readableColumns(database: Kysely<unknown>, { schema, table }: Change) {
  const { rows } = await sql<{ name: string }>`
    select attname as name
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    join pg_namespace on pg_namespace.oid = relnamespace
    where nspname = ${schema}
      and relname = ${table}
      and attnum > 0
      and not attisdropped
      and has_schema_privilege(relnamespace, 'usage')
      and has_column_privilege(attrelid, attnum, 'select')
  `.execute(database);
  return rows.map(({ name }) => name);
}

async function visibleRecord(
  database: Kysely<unknown>,
  change: Change,
  { condition }: Subscription,
) {
  const columns = await readableColumns(database, change);
  const key = Object.entries(change.key);
  if (!key.every(([name]) => columns.includes(name))) return undefined;
  // A deleted row can be neither read nor filtered. As on Supabase, its key alone is sent.
  if (change.type === 'DELETE') return condition ? undefined : {};

  const conditions = key.map(([name, value]) => sql`${sql.id(name)} = ${value}`);
  const { rows } = await sql<{ record: object }>`
    select to_jsonb(visible_row) as record
    from (
      select ${sql.join(columns.map((name) => sql.id(name)))}
      from ${sql.id(change.schema, change.table)}
      where ${sql.join(condition ? [...conditions, condition] : conditions, sql` and `)}
    ) as visible_row
  `.execute(database);
  return rows[0]?.record;
}

/** Reads the changed row as the subscriber, so that grants and row-level security decide. */
export async function deliverChange(connection: Connection, change: Change, channel: Channel) {
  const { claims } = channel;
  if (hasExpired(claims)) return;
  const subscriber = { auth: { role: claims.role, uid: claims.sub, jwt: claims } };
  const { schema, table, type, key } = change;

  for (const subscription of channel.subscriptions.filter((each) => concerns(change, each))) {
    const record = await connection
      .withContext(subscriber, (database: Kysely<unknown>) =>
        visibleRecord(database, change, subscription),
      )
      // A filter that does not fit the table matches nothing, and must not stop other deliveries.
      .catch(() => undefined);
    if (!record) continue;
    channel.push({
      ids: [subscription.id],
      data: {
        schema,
        table,
        type,
        commit_timestamp: new Date().toISOString(),
        columns: [],
        record,
        old_record: type === 'INSERT' ? {} : key,
        errors: null,
      },
    });
  }
}
