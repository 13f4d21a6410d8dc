import { flushedBy } from '@efie/release/testing';
import { lockDataFolder } from '@efie/supabase/lock';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import * as disk from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { ownStamp, stampFolder, versionFile } from '../data-version';
import { openReleases } from '../release/open-releases';
import { claimDataFolder } from '../start/claim-data-folder';
import { backupCommand, restoreCommand } from './backup';

let root, site, target, archive, own;

async function write(path, content) {
  await disk.mkdir(dirname(path), { recursive: true });
  await disk.writeFile(path, content, { mode: 0o600 });
}

/** Every name under a folder, with a file's bytes and mode and, if asked, each time of change. */
async function snapshot(folder, { times = false } = {}) {
  const found = {};
  for (const entry of await disk.readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const { mode, mtimeMs } = await disk.stat(path);
    const file = entry.isFile() && [mode, await disk.readFile(path, 'base64')];
    found[relative(folder, path)] = [file, times && mtimeMs];
  }
  return found;
}

async function expectRefusal(attempt, reason) {
  const before = await snapshot(root, { times: true });
  await expect(attempt()).rejects.toThrow(reason);
  expect(await snapshot(root, { times: true })).toEqual(before);
}

const backUp = (file = archive, settings = {}) =>
  backupCommand(file, { EFIE_DATA_DIR: site, ...settings });
const restore = (settings = {}) => restoreCommand(archive, { EFIE_DATA_DIR: target, ...settings });
const stampAs = (stamp) => write(join(site, versionFile), JSON.stringify(stamp));

function tarOf(entries) {
  const blocks = entries.flatMap(({ text = '', ...fields }) => {
    const header = new Header({ type: 'File', mode: 0o600, size: text.length, ...fields });
    header.encode();
    return [header.block, Buffer.from(text.padEnd(Math.ceil(text.length / 512) * 512, '\0'))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
const essentials = (stamp = own) => [
  { path: versionFile, text: JSON.stringify(stamp) },
  { path: 'backend/keys.json' },
  { path: 'backend/database/PG_VERSION' },
];

beforeEach(async () => {
  own = ownStamp();
  root = await disk.mkdtemp(join(tmpdir(), 'efie-backup-'));
  [site, target, archive] = ['site', 'target', 'site.tar.gz'].map((name) => join(root, name));
  await write(join(site, 'backend/keys.json'), '{}');
  await write(join(site, 'backend/database/PG_VERSION'), '17');
  await write(join(site, 'backend/storage/photo'), randomBytes(100_000));
  await disk.mkdir(join(site, 'backend/database/pg_notify'));
  await stampFolder(site);
});
afterEach(() => disk.rm(root, { recursive: true }));

test('a backup and a restored site are flushed before the command ends', async () => {
  const inodes = (...paths) => Promise.all(paths.map(async (path) => (await disk.stat(path)).ino));

  expect(await flushedBy(backUp)).toEqual(expect.arrayContaining(await inodes(root)));
  const flushed = await flushedBy(restore);
  const restored = Object.keys(await snapshot(site)).filter((path) => !path.includes('.lock'));
  expect(flushed).toEqual(
    expect.arrayContaining(
      await inodes(root, target, ...restored.map((path) => join(target, path))),
    ),
  );
});

describe('a backup', () => {
  test('comes back with every file, mode and empty folder, and is private', async () => {
    await disk.link(join(site, 'backend/keys.json'), join(site, 'second-name'));

    expect(await backUp()).toContain('Backed up 5 files');
    expect(await restore()).toContain('Restored 5 files');
    expect(await snapshot(target)).toEqual(await snapshot(site));
    expect((await disk.stat(archive)).mode & 0o777).toBe(0o600);
    expect((await disk.stat(target)).mode & 0o777).toBe(0o700);
  });

  test('holds the files of a folder that is linked to another disk', async () => {
    await write(join(root, 'disk/deed'), 'the deed');
    await disk.symlink(join(root, 'disk'), join(site, 'linked'));
    await backUp();
    await disk.rm(join(root, 'disk'), { recursive: true });
    await restore();

    expect(await disk.readFile(join(target, 'linked/deed'), 'utf8')).toBe('the deed');
  });

  test('fails, and leaves no archive, when a file cannot be read', async () => {
    await disk.symlink(join(root, 'unmounted'), join(site, 'linked'));

    await expect(backUp()).rejects.toThrow('linked');
    expect(await disk.readdir(root)).toEqual(['site']);
  });

  test('says that releases in a bucket are left out', async () => {
    const bucket = { EFIE_S3_URL: 'http://127.0.0.1/b', EFIE_S3_KEY_ID: 'a', EFIE_S3_SECRET: 'b' };
    expect(await backUp(archive, bucket)).toContain('releases in the bucket are not in it');
  });

  test('is refused while a site is starting in the folder', async () => {
    const unlock = await lockDataFolder(site);
    await expect(backUp().finally(unlock)).rejects.toThrow('The site is starting or stopping');
    expect(existsSync(archive)).toBe(false);
  });

  test('is refused without a site, and for a bad destination', async () => {
    await write(archive, 'last night');

    await expectRefusal(() => backUp(archive, { EFIE_DATA_DIR: target }), 'There is no site');
    await expectRefusal(backUp, 'exists. Choose another name');
    await expectRefusal(() => backUp(join(target, 'a.tar.gz')), 'There is no folder');
    await expectRefusal(() => backUp(join(site, 'backend/a.tar.gz')), 'outside the data folder');
  });

  test.each(['DATABASE_URL', 'SUPABASE_URL'])(
    'is refused with %s, as a restore is',
    async (name) => {
      await expectRefusal(() => backUp(archive, { [name]: 'set' }), `but ${name} is set`);
      await expectRefusal(() => restore({ [name]: 'set' }), `but ${name} is set`);
    },
  );
});

describe('a restore changes nothing', () => {
  test('without an archive, or in a folder that is not empty', async () => {
    await expectRefusal(restore, 'There is no file');
    await backUp();
    await expectRefusal(() => restore({ EFIE_DATA_DIR: site }), 'is not empty');
  });

  test('in an empty folder that a site has just taken', async () => {
    await backUp();
    const unlock = await lockDataFolder(target);
    await expect(restore().finally(unlock)).rejects.toThrow('is in use');
    expect(await disk.readdir(target)).toEqual(['.lock']);
  });

  test.each([
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['without its last byte', (bytes) => bytes.subarray(0, -1)],
    ['with one bit changed', (bytes) => bytes.map((byte, at) => (at === 50_000 ? byte ^ 1 : byte))],
    ['cut before it was compressed', () => gzipSync(tarOf(essentials()).subarray(0, -1024))],
  ])('from an archive %s', async (_name, damage) => {
    await backUp();
    await write(archive, damage(await disk.readFile(archive)));
    await expectRefusal(restore, 'is cut short or damaged');
  });

  test.each([
    ['an empty file', '', 'not a .tar.gz'],
    ['text', 'Dear landlord', 'not a .tar.gz'],
    ['compressed text', gzipSync('Dear landlord '.repeat(99)), 'not a .tar.gz'],
    ['another archive', gzipSync(tarOf([{ path: 'photo.jpg' }])), 'does not begin with'],
  ])('from %s', async (_name, content, reason) => {
    await write(archive, content);
    await expectRefusal(restore, reason);
  });

  test.each([
    [() => ({ path: '../escaped' }), 'outside the data folder'],
    [() => ({ path: 'backend/../../escaped' }), 'outside the data folder'],
    [() => ({ path: join(root, 'escaped') }), 'outside the data folder'],
    [() => ({ path: 'up', type: 'SymbolicLink', linkpath: '..' }), 'neither a file nor a folder'],
    [() => ({ path: 'a', type: 'Link', linkpath: '../site.tar.gz' }), 'neither a file nor'],
  ])('from an archive that reaches outside (%#)', async (entry, reason) => {
    await write(archive, gzipSync(tarOf([...essentials(), entry()])));
    await expectRefusal(restore, reason);
  });

  test('from an archive without a database, or from a newer version', async () => {
    await write(archive, gzipSync(tarOf(essentials().slice(0, 2))));
    await expectRefusal(restore, 'it has no backend/database/PG_VERSION');
    await write(archive, gzipSync(tarOf(essentials({ version: '99.0.0' }))));
    await expectRefusal(restore, 'is from a newer version of Efie (99.0.0');
  });

  test('when a file cannot be written', async () => {
    await write(archive, gzipSync(tarOf([...essentials(), { path: 'backend/keys.json/inner' }])));
    await expect(restore()).rejects.toThrow('ENOTDIR');
    expect(await disk.readdir(target)).toEqual(['.lock']);
  });
});

describe('a data folder', () => {
  test.each([
    ['a higher version', () => ({ version: '99.0.0', later: {} }), 'newer version of Efie (99.0.0'],
    ['one more migration', () => ({ ...own, migrations: ['9_a.sql'] }), '(it has 9_a.sql, and'],
    ['a damaged version', () => ({ version: 'soon' }), `damaged ${versionFile}`],
  ])('with %s is refused, untouched', async (_name, stamp, reason) => {
    await stampAs(stamp());

    await expectRefusal(() => claimDataFolder(site), reason);
    await expectRefusal(backUp, reason);
    await expectRefusal(async () => openReleases(undefined, { EFIE_DATA_DIR: site }), reason);
  });

  test.each([
    ['a lower version', () => ({ version: '0.9.0', migrations: ['1_since_merged.sql'] })],
    ['fewer migrations', () => ({ ...own, migrations: own.migrations.slice(1) })],
  ])('with %s is opened', async (_name, stamp) => {
    await stampAs(stamp());
    await expect(claimDataFolder(site).then((release) => release())).resolves.toBeUndefined();
  });

  test('that is half restored is refused', async () => {
    await write(join(site, 'restore.unfinished'), '');
    await expectRefusal(() => claimDataFolder(site), 'empty the folder and restore again');
  });
});
