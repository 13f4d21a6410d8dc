import { Worker } from 'node:worker_threads';
import { noteOutage } from '../../outages';
import type { Rows, Statement, ThreadMessage } from './messages';

interface Events {
  onNotification: (channel: string, payload: string) => void;
  /** The thread has been told to end, and will answer nothing more. */
  onBreak: (reason: string) => void;
}

// Room enough for PostgreSQL's own check of its depth to come before an overflow.
const stackSizeMb = 64;
// The thread's work is in WebAssembly, so more room for new objects would only stand idle.
const maxYoungGenerationSizeMb = 6;

/**
 * Opens PGlite on a thread of its own. On the server's it would hold up every timer and socket
 * while it worked, and could not be stopped. Send one statement at a time.
 */
export async function startThread(folder: string, { onNotification, onBreak }: Events) {
  const worker = new Worker(new URL('entry.js', import.meta.url), {
    workerData: folder,
    execArgv: [],
    resourceLimits: { stackSizeMb, maxYoungGenerationSizeMb },
  });
  let inHand: { resolve: (result: Rows) => void; reject: (error: Error) => void } | undefined;
  let state: 'opening' | 'open' | 'ended' = 'opening';
  const nextAnswer = () => new Promise<Rows>((resolve, reject) => (inHand = { resolve, reject }));

  function end(reason: string) {
    const wasOpen = state === 'open';
    state = 'ended';
    void worker.terminate();
    if (wasOpen) onBreak(reason);
    inHand?.reject(new Error(`The database stopped: ${reason}`));
  }

  worker.on('message', (message: ThreadMessage) => {
    if (message.kind === 'answer') inHand?.resolve(message.result);
    else if (message.kind === 'refusal') inHand?.reject(Object.assign(new Error(), message.fields));
    else if (message.kind === 'crash') end(message.reason);
    else onNotification(message.channel, message.payload);
  });
  worker.on('error', (error: Error) => end(error.message));
  worker.on('exit', () => end('its thread ended'));

  async function ask(request: Statement | 'close') {
    try {
      if (state === 'ended') throw new Error('The database is not open.');
      worker.postMessage(request);
      return await nextAnswer();
    } catch (error) {
      if (state === 'ended') noteOutage();
      throw error;
    }
  }

  await nextAnswer();
  state = 'open';

  return {
    query: <Row>(sql: string, parameters: unknown[] = []) =>
      ask({ sql, parameters }) as Promise<Rows<Row>>,
    /** Runs any number of statements, and gives the rows of the first. */
    execute: (script: string) => ask({ sql: script }),
    /** Ends the thread wherever it is, as a crash would. */
    abandon: end,
    /** Resolves once the thread can no longer touch the folder. */
    async close() {
      if (state === 'open') {
        const closing = ask('close');
        state = 'ended';
        await closing;
      }
      await worker.terminate();
    },
  };
}

export type Thread = Awaited<ReturnType<typeof startThread>>;
