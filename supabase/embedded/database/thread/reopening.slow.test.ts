import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { noMigrationsDir, preparedDataFolder } from '../../../testing/prepared-folder';
import { admitOutage } from '../../outages';
import { statementLimit } from '../../statement-limit';
import { openPglite } from '../pglite';

let dataDir, engine, onMessage, onGap, logged;
beforeEach(() => {
  logged = jest.spyOn(console, 'error').mockImplementation(() => {});
});

beforeAll(async () => {
  dataDir = await preparedDataFolder(noMigrationsDir);
  engine = await openPglite(`${dataDir}/database`);
  await engine.owner.execute(`create table notes (note text); insert into notes values ('kept')`);
  await engine.listen('news', { onMessage: (text) => onMessage(text), onGap: () => onGap() });
});
afterAll(async () => {
  await engine.close();
  await rm(dataDir, { recursive: true });
});

test("an SQL error is no crash, and leaves the process's exit code alone", async () => {
  const { exitCode } = process;
  await expect(engine.owner.query('select 1 / 0')).rejects.toMatchObject({ code: '22012' });
  expect([engine.state(), process.exitCode]).toEqual(['open', exitCode]);
});

test.each([
  ['a stack overflow', sql`select repeat('[', 5000000)::jsonb`, undefined, /call stack/],
  ['a statement that never ends', sql`select pg_sleep(3600)`, 1, /ran for over 1 s/],
])('after %s the database reopens, with what was committed', async (_, fault, seconds, reason) => {
  const reopened = new Promise((resolve) => (onGap = resolve));
  const write = (session) => sql`insert into notes values ('lost')`.execute(session);

  const transaction = engine.connection.kysely.transaction().execute(async (session) => {
    await write(session);
    await statementLimit.run(seconds, () => fault.execute(session)).catch(() => {});
    expect(engine.state()).toBe('reopening');
    await reopened;
    // On the new thread this would be outside the transaction, and run as the owner.
    await write(session);
  });
  await expect(transaction).rejects.toThrow('not open');
  expect(logged).toHaveBeenCalledWith(expect.stringMatching(reason));
  expect(engine.state()).toBe('open');
  expect(await engine.owner.query('table notes')).toEqual([{ note: 'kept' }]);

  const heard = new Promise((resolve) => {
    onMessage = (text) => resolve([text, statementLimit.getStore()]);
  });
  await engine.owner.query(`notify news, 'again'`);
  expect(await heard).toEqual(['again', undefined]);
});

test('timers run while the database works', async () => {
  const working = engine.owner.query('select pg_sleep(0.5)').then(() => 'database');
  expect(await Promise.race([working, sleep(10, 'timer')])).toBe('timer');
});

test('the request that meets a crash, and one that comes meanwhile, are told to retry', async () => {
  for (const text of [`select repeat('[', 5000000)::jsonb`, 'table notes']) {
    const { status, headers } = await admitOutage(() => engine.owner.query(text));
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);
  }
});
