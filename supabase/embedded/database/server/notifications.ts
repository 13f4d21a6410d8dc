import pg from 'pg';
import type { Listener } from '../engine';
import { clientSettings } from './pool';

const retryMilliseconds = 1000;

/** Listens on a connection of its own, which it makes again for as long as it is lost. */
export async function listenTo(url: string, channel: string, { onMessage, onGap }: Listener) {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect() {
    const fresh = (client = new pg.Client(clientSettings(url)));
    fresh.on('error', () => void fresh.end());
    fresh.on('notification', ({ payload = '' }) => onMessage(payload));
    try {
      await fresh.connect();
      await fresh.query(`listen ${fresh.escapeIdentifier(channel)}`);
    } catch (error) {
      void fresh.end();
      throw error;
    }
    fresh.once('end', connectSoon);
  }

  function connectSoon() {
    if (isStopped) return;
    retry = setTimeout(() => void connect().then(onGap, connectSoon), retryMilliseconds);
  }

  await connect();
  return async function stop() {
    isStopped = true;
    clearTimeout(retry);
    await client?.end();
  };
}
