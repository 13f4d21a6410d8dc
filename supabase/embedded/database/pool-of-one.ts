import type { Mutex } from 'async-mutex';
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import { statementLimit } from '../statement-limit';
import { joinSettings } from './join-settings';
import type { Thread } from './thread/start-thread';

/** PostgreSQL cannot refuse these unless its own state is damaged. */
const alwaysPossible = /^(begin|rollback)$/;

/**
 * PGlite has one session, and Lite's driver lends it to every request at once: a visitor's query
 * can then run inside another request's transaction, with that request's role. Here each waits,
 * and keeps to one thread, so that the rest of a transaction cannot run as the owner on the next.
 */
export function createPoolOfOne(currentThread: () => Thread, session: Mutex) {
  async function connect() {
    const release = await session.acquire();
    const thread = currentThread();

    async function query(sql: string, parameters?: unknown[]) {
      const seconds = statementLimit.getStore();
      // PGlite has no timers, so `statement_timeout` does nothing.
      const stop = () => thread.abandon(`a statement ran for over ${seconds} s`);
      const timer = seconds ? setTimeout(stop, seconds * 1000) : undefined;
      try {
        const { rows, affectedRows = 0 } = await thread.query(sql, parameters);
        // Kysely takes the count only from a command that writes.
        return { rows, rowCount: affectedRows, command: 'UPDATE' };
      } catch (error) {
        if (alwaysPossible.test(sql)) thread.abandon(`${sql} failed: ${String(error)}`);
        throw error;
      } finally {
        clearTimeout(timer);
      }
    }

    return { query: joinSettings(query), release };
  }

  // Kysely's type also asks for cursors, which only streaming needs.
  const pool = { connect, end: () => Promise.resolve() } as unknown as PostgresPool;
  return new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
}
