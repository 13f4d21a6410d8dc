import { setTimeout } from 'node:timers/promises';
import { startPrivateBackend } from '../../testing/private-backend';

let backend;

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: 'create table notes (n int); grant insert on notes to service_role',
  });
});
afterAll(() => backend.stop());

test('the planner learns that a table has grown, and that an index alone may answer for it', async () => {
  const rows = Array.from({ length: 2000 }, (_none, n) => ({ n }));
  await backend.serviceClient().from('notes').insert(rows).throwOnError();

  const estimate = async () =>
    (
      await backend.ownerQuery(
        `select reltuples::int, relallvisible > 0 as is_vacuumed from pg_class where relname = 'notes'`,
      )
    )[0];
  while ((await estimate()).reltuples < 0) await setTimeout(100);
  expect(await estimate()).toEqual({ reltuples: 2000, is_vacuumed: true });
});
