import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '../support';
import { expectPageOf, failureNotices, saleListing } from '../support/routes';
import { checkout } from '../support/run-efie';
import { siteClient } from '../support/site-client';
import { hashFiles } from './support/hash-files';
import { test } from './support/test';

const env = { ...process.env, CYPRESS_INSTALL_BINARY: '0' };
const run = async (cwd: string, program: string, ...words: string[]) =>
  (await promisify(execFile)(program, words, { cwd, env })).stdout.trim();

async function install(scratch: string, source: string) {
  const folder = join(scratch, 'operator');
  await mkdir(folder);
  await run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', source);
  return folder;
}

async function expectEveryApp(page, url: string) {
  const listing = await saleListing(siteClient(url));
  const pages = {
    marketplace: listing.address,
    mortgage: '/mortgage',
    account: '/login',
    content: '/about',
  };
  for (const [app, path] of Object.entries(pages)) {
    await page.goto(url + path);
    await expectPageOf(page, app);
    await expect(failureNotices(page)).toHaveCount(0);
  }
}

test("npm pack's tarball, installed in an empty folder, serves the site and keeps its data there", async ({
  efie,
  scratch,
  page,
}) => {
  const tarball = await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const installedIn = await install(scratch, join(scratch, tarball));
  const installed = await hashFiles(join(installedIn, 'node_modules/efie'));
  const strays = Object.keys(installed).filter((path) => /\.test\.|\.data|node_modules/.test(path));
  expect(strays).toEqual([]);

  const site = efie({ installedIn, dataFolder: '' });
  await expectEveryApp(page, await site.ready());
  expect(site.output()).not.toContain('Building');
  expect(await readdir(join(installedIn, '.data'))).toEqual(
    expect.arrayContaining(['backend', 'releases']),
  );
  expect(await hashFiles(join(installedIn, 'node_modules/efie'))).toEqual(installed);

  const dev = efie({ installedIn, command: ['dev', 'mortgage'] });
  expect(await dev.exited).toBe(1);
  expect(dev.output()).toContain('Run it in a clone');
});

test('installed from a git URL, it builds what is missing and serves the site', async ({
  efie,
  scratch,
  workspace,
  dataFolder,
  page,
}) => {
  // A real clone has no builds. To save minutes, this one lacks only the smallest.
  await rm(join(workspace, 'mfe-content/dist'), { recursive: true });
  const git = (...words: string[]) => run(workspace, 'git', ...words);
  await git('init');
  await git('add', '.');
  await git('add', '--force', 'shell/dist', 'mfe-*/dist/*');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await git(...author, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Efie');

  const installedIn = await install(scratch, `git+${pathToFileURL(workspace).href}`);

  // The tarball's test makes and seeds a database. Every release here comes from the package.
  await rm(join(dataFolder, 'releases'), { recursive: true, force: true });
  if (existsSync(dataFolder)) await rename(dataFolder, join(installedIn, '.data'));
  await expectEveryApp(page, await efie({ installedIn, dataFolder: '' }).ready());
});
