import { Mutex } from 'async-mutex';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { mkdir } from 'node:fs/promises';
import type { Engine } from './engine';
import { beginFirstBoot } from './first-boot';
import { createPoolOfOne } from './pool-of-one';
import { sessionDefaults } from './session-defaults';
import { keepOpen } from './thread/keep-open';
import type { Thread } from './thread/start-thread';

async function runInTransaction(thread: Thread, script: string) {
  await thread.execute('begin');
  try {
    await thread.execute(script);
    // Every request shares this session, so a script's `set` must not outlive it.
    await thread.execute(`${sessionDefaults} commit;`);
  } catch (error) {
    await thread.execute('rollback').catch(() => undefined);
    throw error;
  }
}

export async function openPglite(
  folder: string,
  onProgress?: (message: string) => void,
): Promise<Engine> {
  const finishFirstBoot = await beginFirstBoot(folder);
  onProgress?.(finishFirstBoot ? 'Creating the database' : 'Opening the database');
  await mkdir(folder, { recursive: true });
  const { current, state, listen, close } = await keepOpen(folder);

  const session = new Mutex();
  const turns: Record<string, Mutex> = {};
  // Lite's own driver connects on first use, which never comes.
  const connection = createPostgresConnection({ url: 'postgres://pglite.invalid' });
  connection.kysely = createPoolOfOne(current, session);
  // Lite makes its own schemas with scripts of many statements.
  Object.assign(connection, {
    exec: (script: string) => session.runExclusive(() => current().execute(script)),
  });

  return {
    connection,
    sessions: 1,
    state,
    owner: {
      query: <Row>(sql: string, parameters?: unknown[]) =>
        session.runExclusive(async () => (await current().query<Row>(sql, parameters)).rows),
      execute: (script) => session.runExclusive(() => runInTransaction(current(), script)),
    },
    whileStill: (work) => session.runExclusive(() => current().execute('checkpoint').then(work)),
    async initialiseOnce(initialise) {
      if (!finishFirstBoot) return;
      await initialise();
      await finishFirstBoot();
    },
    exclusively: (name, work) => (turns[name] ??= new Mutex()).runExclusive(work),
    listen: (channel, listener) => session.runExclusive(() => listen(channel, listener)),
    close: () => session.runExclusive(close),
  };
}
