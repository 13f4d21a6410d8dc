import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Listener } from '../engine';
import { startThread, type Thread } from './start-thread';

const pauseMilliseconds = 2000;

/** Keeps a thread on the folder. A new one recovers from the log, as a start after a kill does. */
export async function keepOpen(folder: string) {
  const listeners = new Map<string, Listener>();
  let reopening: Promise<void> | undefined;
  let isClosed = false;
  // Or the new thread's notifications would be handled as part of the request that broke the old.
  const outsideAnyRequest = AsyncLocalStorage.snapshot();

  const open = () =>
    startThread(folder, {
      onNotification: (channel, payload) => listeners.get(channel)?.onMessage(payload),
      onBreak(reason) {
        console.error(`The database stopped, and is being reopened: ${reason}`);
        reopening ??= outsideAnyRequest(reopen);
      },
    });
  let thread: Thread = await open();

  async function replaceThread() {
    await thread.close();
    const next = await open();
    for (const channel of listeners.keys()) await next.execute(`listen ${channel}`);
    thread = next;
  }

  async function reopen() {
    while (!isClosed) {
      try {
        await replaceThread();
        reopening = undefined;
        console.error('The database is open again.');
        return listeners.forEach(({ onGap }) => onGap());
      } catch (error) {
        console.error('The database could not be reopened:', error);
        await sleep(pauseMilliseconds);
      }
    }
  }

  return {
    /** Until its successor is open this is the thread that broke, which refuses everything. */
    current: () => thread,
    state: () => (reopening ? 'reopening' : 'open'),
    listen: async (channel: string, listener: Listener) => {
      listeners.set(channel, listener);
      await thread.execute(`listen ${channel}`);
    },
    close: async () => {
      isClosed = true;
      await reopening;
      await thread.close();
    },
  };
}
