import { sampleBuild, temporaryFolder, writeBuild } from '@efie/release/testing';
import { jest } from '@jest/globals';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from './run-command';

let folder;
beforeEach(() => {
  folder = temporaryFolder();
  jest.replaceProperty(process, 'env', { EFIE_DATA_DIR: folder.path, USER: 'kofi' });
});
afterEach(() => {
  jest.restoreAllMocks();
  folder.remove();
});

async function run(line, options = {}) {
  const printed = { out: '', errors: '' };
  jest.spyOn(console, 'log').mockImplementation((text) => (printed.out += text));
  jest.spyOn(console, 'error').mockImplementation((text) => (printed.errors += text));
  const [name, ...words] = Array.isArray(line) ? line : line.split(' ');
  return { code: await runCommand(name, words, options), ...printed };
}

const built = (fields) => writeBuild(join(folder.path, 'dist'), sampleBuild(fields));
const publish = async (fields, options) => run(['publish', await built(fields)], options);
const said = async (...command) => (await run(...command)).out;

test('a release goes from published to canary, live, rolled back, off and pruned', async () => {
  expect(await said('list')).toBe('Nothing has been published.');
  await publish({ release: 'a' });
  await run('promote mortgage latest');

  expect((await publish({ release: 'b' }, { notes: 'Lower\nfees\u001b[2J' })).out).toBe(
    'Published mortgage b (1 kB).\nTo make it live: efie release promote mortgage b',
  );
  expect(await said('check mortgage b')).toBe('The gate passes mortgage b.');
  expect(await said('canary mortgage b', { percent: 5 })).toBe(
    'Done. mortgage is live on a, with b for 5% of visitors.',
  );
  expect(await said('list')).toMatch(
    /\n {2}b +canary 5% +20.* kofi \(command line\) +1 kB +Lower fees\uFFFD\[2J\n {2}a +live /,
  );
  expect(await said('canary mortgage', { end: true })).toBe('Done. mortgage is live on a.');
  expect(await run('promote mortgage b')).toMatchObject({
    code: 5,
    errors: expect.stringContaining('--confirm'),
  });
  expect(await said('promote mortgage b', { confirm: true })).toBe('Done. mortgage is live on b.');
  expect(await said('promote mortgage b')).toBe('Nothing to change. mortgage is live on b.');
  expect(await said('rollback mortgage')).toBe('Done. mortgage is live on a.');
  expect(await said('disable mortgage')).toBe('Done. mortgage is switched off, and set to a.');
  expect(await said('enable mortgage')).toBe('Done. mortgage is live on a.');
  expect(await said('prune', { keep: 0, days: 0, dryRun: true })).toBe(
    'Would delete 1 release:\n  mortgage b',
  );
  expect(await said('prune', { keep: 0, days: 0 })).toBe('Deleted 1 release:\n  mortgage b');

  expect((await said('history')).split('\n').map((line) => line.split(/ {2,}/)[3])).toEqual([
    'What',
    'pruned 1 release',
    'switched mortgage on',
    'switched mortgage off',
    'rolled mortgage back from b to a',
    'promoted mortgage from a to b',
    'withdrew the canary mortgage b',
    'gave mortgage b to 5% of visitors',
    'promoted mortgage to a',
  ]);
});

test('a refusal by the gate exits with 3 and gives its faults, as text or as JSON', async () => {
  await publish({ app: 'shell' });
  await run('promote shell latest');
  await publish({ release: 'a', requires: { react: '^19' } });
  const reason = '[shared-libraries] mortgage needs react ^19, but the shell would provide none.';

  expect(await run('check mortgage a')).toMatchObject({
    code: 3,
    out: expect.stringContaining(reason),
  });
  expect(await run('promote mortgage a')).toEqual({
    code: 3,
    out: '',
    errors: expect.stringContaining(reason),
  });
  expect(await said('list mortgage', { check: true })).toContain(reason);
  expect(JSON.parse(await said('promote mortgage a', { json: true })).error).toMatchObject({
    kind: 'refused',
    faults: [{ rule: 'shared-libraries', app: 'mortgage' }],
  });
});

test.each([
  ['canary mortgage', {}, 2, 'Name a release'],
  ['list', { EFIE_RELEASE_TOKEN: 'secret' }, 2, 'name its site'],
  ['list', { EFIE_RELEASE_SITE: 'http://localhost' }, 2, 'set EFIE_RELEASE_TOKEN'],
  ['list', { EFIE_DATA_DIR: 'no-such-folder' }, 2, 'There is no site in'],
  ['list morgage', {}, 4, 'No app called morgage'],
  ['promote mortgage z', {}, 4, 'has not been published'],
  ['publish morgage', {}, 4, 'neither an app'],
  ['disable shell', {}, 5, 'Roll it back instead'],
])('"%s" with %j exits with %i', async (line, environment, code, message) => {
  Object.assign(process.env, environment);

  expect(await run(line)).toEqual({ code, out: '', errors: expect.stringContaining(message) });
});

test('a release that needs a migration exits with 7 when there is no database to ask', async () => {
  await publish({ migrations: ['1_loans'] });

  expect((await run('promote mortgage latest')).code).toBe(7);
});

test('a build with a file missing is not published', async () => {
  const dist = await built();
  rmSync(join(dist, 'entry.js'));

  expect(await run(['publish', dist])).toMatchObject({
    code: 2,
    errors: expect.stringContaining('entry.js is missing'),
  });
  expect(JSON.parse(await said('list', { json: true }))).toEqual({ revision: 0, apps: [] });
});
