import type { Mutex } from 'async-mutex';
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import { statementLimit } from '../statement-limit';
import type { Thread } from './thread/start-thread';

/** PostgreSQL cannot refuse these unless its own state is damaged. */
const alwaysPossible = /^(begin|rollback)$/;
const localSetting = /^SELECT (set_config\('[\w.]+', (?:\$1|''), true\))$/;

/**
 * PGlite has one session, and Lite's driver lends it to every request at once: a visitor's query
 * can then run inside another request's transaction, with that request's role. Here each waits,
 * and keeps to one thread, so that the rest of a transaction cannot run as the owner on the next.
 */
export function createPoolOfOne(currentThread: () => Thread, session: Mutex) {
  async function connect() {
    const release = await session.acquire();
    const thread = currentThread();

    async function query(sql: string, parameters: unknown[]) {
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
    // Lite makes ten settings for each request. They go as one statement, which is far quicker.
    const [calls, values]: [string[], unknown[]] = [[], []];
    async function queryAfterSettings(sql: string, parameters: unknown[]) {
      const call = localSetting.exec(sql)?.[1];
      if (call) {
        calls.push(call.replace('$1', () => `$${values.push(...parameters)}`));
        return { rows: [] };
      }
      if (calls.length > 0) await query(`select ${calls.splice(0).join()}`, values.splice(0));
      return query(sql, parameters);
    }

    return { query: queryAfterSettings, release };
  }

  // Kysely's type also asks for cursors, which only streaming needs.
  const pool = { connect, end: () => Promise.resolve() } as unknown as PostgresPool;
  return new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
}
