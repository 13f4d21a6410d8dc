import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { noMigrationsDir } from '../testing/prepared-folder';

// Loaded by every thread, PGlite's included. Notes the inode of everything that is flushed.
const spy = `
  const fs = require('node:fs');
  const note = (descriptor) => fs.appendFileSync(process.env.FLUSHES, fs.fstatSync(descriptor).ino + ' ');
  for (const name of ['fsyncSync', 'fdatasyncSync']) {
    const flush = fs[name];
    fs[name] = (descriptor) => (flush(descriptor), note(descriptor));
  }
  require('node:module').syncBuiltinESMExports();
  globalThis.note = note;
`;

// Gives what each step of a new backend's life flushed.
const script = `
  import fs from 'node:fs';
  const handles = Object.getPrototypeOf(await fs.promises.open(process.execPath));
  const { sync } = handles;
  handles.sync = function () { return sync.call(this).then(() => note(this.fd)); };

  const steps = {};
  async function step(name, work) {
    fs.writeFileSync(process.env.FLUSHES, '');
    const result = await work();
    steps[name] = fs.readFileSync(process.env.FLUSHES, 'utf8').match(/[0-9]+/g)?.map(Number) ?? [];
    return result;
  }
  const [, dataDir, migrationsDir] = process.argv;
  const { startEmbeddedBackend } = await import('${new URL('start.ts', import.meta.url)}');
  const siteUrl = 'http://localhost';
  const backend = await step('boot', () => startEmbeddedBackend({ dataDir, migrationsDir, siteUrl }));
  const files = fs.readdirSync(dataDir + '/database', { recursive: true });
  await backend.database.execute(\`
    create table notes (n int);
    grant all on notes to service_role;
    insert into storage.buckets (id, name) values ('papers', 'papers');
  \`);
  async function send(method, path, body, type = 'application/json') {
    const { secretKey } = backend;
    const headers = { apikey: secretKey, authorization: 'Bearer ' + secretKey, 'content-type': type };
    const response = await backend.fetch(new Request(siteUrl + path, { method, headers, body }));
    if (!response.ok) throw new Error(await response.text());
  }
  for (let n = 0; n < 20; n++) await step('write ' + n, () => send('POST', '/rest/v1/notes', '{"n":1}'));
  await step('read', () => send('GET', '/rest/v1/notes'));
  await step('upload', () => send('POST', '/storage/v1/object/papers/deed.txt', 'deed', 'text/plain'));
  console.log(JSON.stringify({ steps, files }));
  process.exit();
`;

let root, steps, files;
const inodeOf = async (...path) => (await stat(join(root, ...path))).ino;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'efie-flush-'));
  const command = ['--import', 'tsx', '--input-type=module', '-e', script];
  const spyFile = join(root, 'spy.cjs');
  await writeFile(spyFile, spy);
  const env = {
    ...process.env,
    NODE_OPTIONS: `--require "${spyFile}"`,
    FLUSHES: join(root, 'flushes'),
  };
  const run = promisify(execFile)(
    process.execPath,
    [...command, join(root, 'new'), noMigrationsDir],
    { env },
  );
  ({ steps, files } = JSON.parse((await run).stdout));
});
afterAll(() => rm(root, { recursive: true }));

test("a first start flushes its folder, its keys and PostgreSQL's files", async () => {
  // PostgreSQL remakes its caches, and restores its own new tables (from 16384 up) from the log.
  const isRemade = (name) => name.endsWith('pg_internal.init') || parseInt(basename(name)) >= 16384;
  const lasting = files.filter((name) => !isRemade(name));
  const paths = ['', 'new', 'new/keys.json', ...lasting.map((name) => `new/database/${name}`)];
  const unflushed = [];
  for (const path of paths) if (!steps.boot.includes(await inodeOf(path))) unflushed.push(path);

  expect(lasting).toContain('PG_VERSION');
  expect(unflushed).toEqual([]);
});

test('each write flushes the log before it is answered, and a read flushes nothing', async () => {
  const segments = await readdir(join(root, 'new/database/pg_wal'));
  const log = await Promise.all(segments.map((name) => inodeOf('new/database/pg_wal', name)));
  const writes = Object.keys(steps).filter((name) => name.startsWith('write'));

  expect(writes.filter((name) => steps[name].some((inode) => log.includes(inode)))).toHaveLength(
    20,
  );
  expect(steps.read).toEqual([]);
});

test('an upload is flushed, and then its folder, before it is answered', async () => {
  const [name] = await readdir(join(root, 'new/storage'));
  const wanted = [
    await inodeOf('new'),
    await inodeOf('new/storage', name),
    await inodeOf('new/storage'),
  ];

  expect(steps.upload.filter((inode) => wanted.includes(inode))).toEqual(wanted);
});
