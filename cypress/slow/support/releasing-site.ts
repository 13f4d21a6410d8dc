import { folderStore, localReleases, readBuild } from '@efie/release';
import { variantOf } from '@efie/release/testing';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runEfie } from '../../support/run-efie';
import { siteClient } from '../../support/site-client';

/** A site that the tests of one file share, and whose releases they may change. */
export async function startReleasingSite() {
  const dataFolder = await mkdtemp(join(tmpdir(), 'efie-test-'));
  const prepared = process.env.EFIE_TEST_PREPARED;
  if (prepared) await cp(prepared, dataFolder, { recursive: true });
  const efie = runEfie({ dataFolder });
  const site = siteClient(await efie.ready());

  const root = join(dataFolder, 'releases');
  const { shell, remotes } = await site.registry();
  const originals = Object.fromEntries([shell, ...remotes].map((each) => [each.app, each]));
  const migrations = new Set([shell, ...remotes].flatMap((each) => each.migrations));
  const releases = localReleases({
    store: folderStore(root),
    actor: { kind: 'operator', name: 'A test' },
    appliedMigrations: () => Promise.resolve(migrations),
  });

  return {
    ...site,
    root,
    releases,
    originals,

    /** Publishes a copy of the release that the site started with. */
    async publishVariant(app: string, label: string, edits?: Parameters<typeof variantOf>[2]) {
      const original = await readBuild(join(root, app, originals[app]?.release ?? ''));
      const variant = variantOf(original, label, edits);
      await releases.publish(variant);
      return variant.descriptor;
    },

    async restore(...apps: string[]) {
      for (const original of [shell, ...remotes].filter(({ app }) => apps.includes(app))) {
        await releases.promote(original);
        await releases.enable(original.app);
      }
    },

    async stop() {
      await efie.stop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
}

export type ReleasingSite = Awaited<ReturnType<typeof startReleasingSite>>;
