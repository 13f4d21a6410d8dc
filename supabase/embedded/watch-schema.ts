import { randomUUID } from 'node:crypto';
import type { Engine } from './database/engine';
import { installChangeTriggers } from './realtime/triggers';

const channel = 'schema_changes';

/** Lite remembers the schema, so every backend on a database is told when one has changed it. */
export async function watchSchema({ connection, owner, listen }: Engine) {
  const ownName = randomUUID();

  /** Ahead of need, being slow enough to make the next visitor's page miss its deadline. */
  async function readSchema() {
    await connection.introspect({ useCache: true });
  }
  const reread = () => void connection.clearSchemaCache().then(readSchema);
  await listen(channel, { onMessage: (sender) => sender !== ownName && reread(), onGap: reread });

  async function followSchema() {
    await installChangeTriggers(owner);
    await connection.clearSchemaCache();
    await owner.query('select pg_notify($1, $2)', [channel, ownName]);
  }
  return { readSchema, followSchema };
}
