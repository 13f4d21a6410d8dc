import pg from 'pg';
import { noteOutage } from '../../outages';
import { sessionDefaults } from '../session-defaults';
import { encodeParameters } from './parameters';
import { resultTypes } from './results';

export const mostConnections = 10;

export const clientSettings = (url: string) => ({
  connectionString: url,
  application_name: 'efie',
  connectionTimeoutMillis: 15_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 30_000,
});

// Compiling a query costs more than any of the site's takes to run.
const serverDefaults = `${sessionDefaults} set jit = off;`;

/** Class 08 is the connection's failure, and 57P the server's going or not having come. */
const isRefusedStatement = (error: unknown) =>
  error instanceof pg.DatabaseError && !/^(08|57P)/.test(error.code ?? '');

/**
 * Connections to a server. One that breaks fails every later statement and is never replaced
 * mid-request, so the rest of a visitor's transaction cannot run as the database's owner.
 */
export function createPool(url: string) {
  const pool = new pg.Pool({
    ...clientSettings(url),
    max: mostConnections,
    // A new connection has to plan every function again.
    idleTimeoutMillis: 600_000,
    types: resultTypes,
  });
  const prepared = new WeakSet<pg.PoolClient>();
  // Whoever uses a lost connection is told. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  async function connect() {
    const client = await pool.connect().catch((error: unknown) => {
      noteOutage();
      throw error;
    });
    let isBroken = false;

    async function query<Row>(text: string, values: readonly unknown[] = []) {
      try {
        if (!prepared.has(client)) await client.query(serverDefaults);
        prepared.add(client);
        const parameters = await encodeParameters(client, text, [...values]);
        return await client.query<Row & pg.QueryResultRow>(text, parameters);
      } catch (error) {
        isBroken ||= !isRefusedStatement(error);
        if (isBroken) noteOutage();
        throw error;
      }
    }

    return {
      query,
      /** Undoes whatever a script has set, before anyone else gets the connection. */
      reset: async () => {
        await query('discard all').catch(() => (isBroken = true));
        prepared.delete(client);
      },
      release: () => client.release(isBroken),
    };
  }

  async function use<Result>(
    work: (session: Awaited<ReturnType<typeof connect>>) => Promise<Result>,
  ) {
    const session = await connect();
    return work(session).finally(session.release);
  }

  return { connect, use, end: () => pool.end() };
}
