// What runs on the database's thread.
import { PGlite } from '@electric-sql/pglite';
import { parentPort, workerData } from 'node:worker_threads';
import { extensions } from '../extensions';
import { sessionDefaults } from '../session-defaults';
import { parsers, serializers } from '../value-formats';
import { cacheParams } from './cache-size';
import { watchForCrashes } from './crashes';
import { flushing, flushingStartParams } from './flush-commits';
import type { Rows, Statement, ThreadMessage } from './messages';
import { reclaimStackAfterErrors } from './stack-leak';

const noRows = { rows: [] };
const send = (message: ThreadMessage) => parentPort?.postMessage(message);

async function open(folder: string) {
  const pglite = await PGlite.create(folder, {
    extensions: { ...extensions, flushing },
    startParams: [...flushingStartParams, ...cacheParams(folder)],
    parsers,
    serializers,
  });
  await pglite.exec(sessionDefaults);
  reclaimStackAfterErrors(pglite);
  pglite.onNotification((channel, payload) => send({ kind: 'notification', channel, payload }));
  watchForCrashes(pglite, (reason) => {
    send({ kind: 'crash', reason });
    // Here this ends only the thread.
    return process.exit(1);
  });
  return pglite;
}

async function run(pglite: PGlite, request: Statement | 'close'): Promise<Rows> {
  if (request === 'close') return pglite.close().then(() => noRows);
  const { sql, parameters } = request;
  const [result] = parameters ? [await pglite.query(sql, parameters)] : await pglite.exec(sql);
  return result ? { rows: result.rows, affectedRows: result.affectedRows } : noRows;
}

/** An error crosses between threads without its SQLSTATE and detail, so they go as data. */
function fieldsOf(error: Error) {
  const texts = Object.entries(error).filter(([, value]) => typeof value === 'string');
  // PGlite's own error, for a parameter that does not fit its type, has none.
  const unfitValue = { severity: 'ERROR', code: '22P02' };
  return { ...unfitValue, ...Object.fromEntries(texts), message: error.message };
}

/** Its first answer says that the database is open. */
export async function serveStatements() {
  const pglite = await open(workerData as string);
  parentPort?.on('message', (request: Statement | 'close') => {
    run(pglite, request)
      .then((result) => send({ kind: 'answer', result }))
      .catch((error: Error) => send({ kind: 'refusal', fields: fieldsOf(error) }));
  });
  send({ kind: 'answer', result: noRows });
}
