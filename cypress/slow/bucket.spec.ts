import { bucketStore, folderStore, siteReleases } from '@efie/release';
import { rawBucket } from '@efie/release/testing';
import { randomUUID } from 'node:crypto';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { loadEverything, loadMortgage } from './support/load-page';
import { mortgageVariant } from './support/mortgage-variant';
import { bucketSettings, startSeaweed, type Seaweed } from './support/seaweedfs';
import { storeContract, type Place } from './support/store-contract';
import { teamToken } from './support/team-token';
import { test } from './support/test';

// One S3 server serves the file, and the last test stops it.
test.describe.configure({ mode: 'default' });

let seaweed: Seaweed;
test.beforeAll(async () => {
  seaweed = await startSeaweed();
});
test.afterAll(() => seaweed?.remove());

function folderPlace(root: string): Place {
  return {
    open: () => folderStore(root),
    async abandonUpload() {
      await mkdir(join(root, '_staging/write-dead'), { recursive: true });
      await writeFile(join(root, '_staging/write-dead/0.js'), 'half');
    },
    countFiles: async () =>
      (await readdir(root, { recursive: true })).filter((path) => path.endsWith('.js')).length,
  };
}

async function bucketPlace(): Promise<Place> {
  const settings = await seaweed.newBucket();
  const bucket = rawBucket(settings);
  return {
    open: () => bucketStore(settings),
    abandonUpload: () => bucket.putObject(`files/mortgage/1.0.0-a/${randomUUID()}/0.js`, 'half'),
    countFiles: async () =>
      (await bucket.listObjects()).filter(({ Key }) => Key.endsWith('.js')).length,
  };
}

for (const [promise, check] of Object.entries(storeContract)) {
  test(`folder: ${promise}`, ({ scratch }) => check(folderPlace(scratch)));
  test(`bucket: ${promise}`, async () => check(await bucketPlace()));
}

test('a missing bucket or a wrong key is an error, and never an empty store', async () => {
  const wrongKey = { ...(await seaweed.newBucket()), secretAccessKey: 'wrong' };

  await expect(bucketStore(seaweed.settingsOf('mistyped')).readLive()).rejects.toThrow(
    /^The release store at .*\/mistyped is unavailable: there is no such bucket\.$/,
  );
  await expect(bucketStore(wrongKey).readLive()).rejects.toThrow('SignatureDoesNotMatch');
});

test('two servers share a bucket, and keep serving without it', async ({
  efie,
  page,
  dataFolder,
  scratch,
}) => {
  const settings = bucketSettings(await seaweed.newBucket());
  await rm(join(dataFolder, 'releases'), { recursive: true });
  const secondFolder = join(scratch, 'second');
  await cp(dataFolder, secondFolder, { recursive: true });

  // Together, so that both find the bucket empty.
  const servers = [efie({ settings }), efie({ settings, dataFolder: secondFolder })];
  const [first, second] = await Promise.all(servers.map((server) => server.ready()));
  const team = siteReleases({ url: first, token: await teamToken(first, 'mortgage') });
  const liveOnEach = () => Promise.all([first, second].map(loadMortgage));
  const [original] = await liveOnEach();

  const build = await mortgageVariant('shared');
  const { release } = build.descriptor;
  await team.publish(build);
  await team.promote(build.descriptor);
  // A server that finds the bucket slow gives the last registry meanwhile.
  await expect.poll(liveOnEach).toEqual([release, release]);

  // A server fetches its copies in the background, and has them when it can do without the bucket.
  await expect(async () => {
    await Promise.all([first, second].map(loadEverything));
    seaweed.freeze();
    await Promise.all([first, second].map(loadEverything)).finally(seaweed.thaw);
  }).toPass();

  await seaweed.stop();
  expect(await liveOnEach()).toEqual([release, release]);
  await page.goto(`${second}/mortgage`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Calculator shared');
  await page.getByRole('banner').getByRole('link', { name: 'Blog' }).click();
  await expect(page.getByRole('main').locator('[data-app="content"] h1')).toBeVisible();
  await expect(team.rollback('mortgage')).rejects.toMatchObject({ kind: 'unavailable' });

  await seaweed.start();
  const rollback = efie({ command: ['release', 'rollback', 'mortgage'], settings });
  expect(await rollback.exited, rollback.output()).toBe(0);
  await expect.poll(liveOnEach).toEqual([original, original]);
  expect(await readdir(dataFolder)).not.toContain('releases');
});
