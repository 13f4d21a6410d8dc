import { Mutex } from 'async-mutex';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Engine, OwnerDatabase } from '../engine';
import { joinSettings } from '../join-settings';
import { listenTo } from './notifications';
import { createPool, mostConnections } from './pool';
import { requireRights } from './require-rights';

type Pool = ReturnType<typeof createPool>;

function ownerOn(pool: Pool): OwnerDatabase {
  return {
    query: <Row>(sql: string, parameters?: unknown[]) =>
      pool.use(async ({ query }) => (await query<Row>(sql, parameters)).rows),
    execute: (script) =>
      pool.use(async ({ query, reset }) => {
        try {
          await query('begin');
          await query(script);
          await query('commit');
        } catch (error) {
          await query('rollback').catch(() => undefined);
          throw error;
        } finally {
          await reset();
        }
      }),
  };
}

/** Never the whole address, which holds the password. */
function unreachable(url: string, cause: Error & { code?: string }) {
  const { host, pathname } = new URL(url);
  const reason = cause.message || cause.code;
  return new Error(`The database at ${host}${pathname} cannot be used: ${reason}`, { cause });
}

/** A PostgreSQL server, which any number of backends may share. */
export async function openServer(url: string): Promise<Engine> {
  const pool = createPool(url);
  const owner = ownerOn(pool);
  await owner.query('select').catch(async (error: Error) => {
    await pool.end();
    throw unreachable(url, error);
  });

  // Lite's own driver connects on first use, which never comes.
  const connection = createPostgresConnection({ url });
  async function connect() {
    const { query, release } = await pool.connect();
    return { query: joinSettings(query), release };
  }
  // Kysely's type also asks for cursors, which only streaming needs.
  connection.kysely = new Kysely({
    dialect: new PostgresDialect({ pool: { ...pool, connect } as unknown as PostgresPool }),
  });
  const turns: Record<string, Mutex> = {};
  const stops: (() => Promise<void>)[] = [];

  return {
    connection,
    owner,
    sessions: mostConnections,
    requireRights: () => requireRights(owner),
    async initialiseOnce(initialise) {
      // The publication is made last, so a first start that was interrupted begins again.
      const made = await owner.query(
        `select from pg_publication where pubname = 'supabase_realtime'`,
      );
      if (made.length === 0) await initialise();
    },
    // This process takes turns first, so that waiting for a lock cannot use up the pool.
    exclusively: (name, work) =>
      (turns[name] ??= new Mutex()).runExclusive(() =>
        pool.use(async ({ query, reset }) => {
          await query('select pg_advisory_lock(hashtext($1))', [`efie ${name}`]);
          return work().finally(reset);
        }),
      ),
    listen: async (channel, listener) => void stops.push(await listenTo(url, channel, listener)),
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await pool.end();
    },
  };
}
