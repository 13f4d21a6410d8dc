import { postgis } from '@electric-sql/pglite-postgis';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { fuzzystrmatch } from '@electric-sql/pglite/contrib/fuzzystrmatch';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { createMutex, createNamedMutexes } from '../mutex';
import type { Engine } from './engine';
import { keepExitCode, rememberExitCode } from './exit-code';
import { beginFirstBoot } from './first-boot';
import { flushing, flushingStartParams } from './flush-commits';
import { createPoolOfOne } from './pool-of-one';
import { sessionDefaults } from './session-defaults';
import { reclaimStackAfterErrors } from './stack-leak';
import { parsers, serializers } from './value-formats';

export async function openPglite(
  folder: string,
  onProgress?: (message: string) => void,
): Promise<Engine> {
  const finishFirstBoot = await beginFirstBoot(folder);
  onProgress?.(finishFirstBoot ? 'Creating the database' : 'Opening the database');

  const restoreExitCode = rememberExitCode();
  // Lite adds pgcrypto itself.
  const extensions = { postgis, pg_trgm, btree_gist, unaccent, fuzzystrmatch, flushing };
  const connection = await createPgliteConnection({
    url: folder,
    pgliteOptions: { extensions, parsers, serializers, startParams: flushingStartParams },
  });
  const pglite = connection.driver;
  await pglite.exec(sessionDefaults);
  restoreExitCode();
  keepExitCode(pglite);
  reclaimStackAfterErrors(pglite);

  const session = createMutex();
  const turns = createNamedMutexes();
  connection.kysely = createPoolOfOne(pglite, session);

  return {
    connection,
    owner: {
      query: <Row>(sql: string, parameters?: unknown[]) =>
        session.run(async () => (await pglite.query<Row>(sql, parameters)).rows),
      execute: (script) =>
        session.run(() =>
          pglite.transaction(async (transaction) => {
            await transaction.exec(script);
            // Every request shares this session, so a script's `set` must not outlive it.
            await transaction.exec(sessionDefaults);
          }),
        ),
    },
    async initialiseOnce(initialise) {
      if (!finishFirstBoot) return;
      await initialise();
      await finishFirstBoot();
    },
    exclusively: (name, work) => turns(name).run(work),
    async listen(channel, { onMessage }) {
      await session.run(() => pglite.listen(channel, onMessage));
    },
    close: () => session.run(() => connection.close()),
  };
}
