import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { appName, fileName, releaseId } from '../descriptor-schema';
import { latestRevision } from '../latest-revision';
import { nothingLive, parseLiveState } from '../live-state';
import type { ReleaseName, ReleaseStore } from '../release-store';
import { bucketClient, type BucketSettings } from './bucket-client';
import { checkedCreate } from './conditional-writes';
import { severalAtATime } from './several-at-a-time';

const nameSchema = z.object({ app: appName, release: releaseId });
const pointerSchema = z.object({ upload: z.uuid() });

function pathOf(name: ReleaseName) {
  const { app, release } = nameSchema.parse(name);
  return `${app}/${release}`;
}

const pointerKey = (name: ReleaseName) => `releases/${pathOf(name)}.json`;
const uploadFolder = (name: ReleaseName, upload: string) => `files/${pathOf(name)}/${upload}/`;
const revisionKey = (revision: number) => `live/${revision}.json`;
const asJson = (value: object) => Buffer.from(JSON.stringify(value, null, 2));

/**
 * S3 cannot rename a folder into place. So each upload has a folder that nobody else writes to, and
 * becomes the release when one small pointer to it is created, on condition that there is none.
 * Revisions of what is live are created on the same condition.
 */
export function bucketStore(settings: BucketSettings): ReleaseStore {
  const bucket = bucketClient(settings);
  const create = checkedCreate(bucket);
  let lastSeen = 0;

  async function folderOf(name: ReleaseName) {
    const pointer = await bucket.read(pointerKey(name));
    if (!pointer) return undefined;
    return uploadFolder(name, pointerSchema.parse(JSON.parse(pointer.toString())).upload);
  }

  const removeFolder = async (folder: string) =>
    severalAtATime(await bucket.list(folder), ({ key }) => bucket.remove(key));

  async function readRevision(revision: number) {
    const content = await bucket.read(revisionKey(revision));
    return content && parseLiveState(content.toString());
  }
  const hasRevision = async (revision: number) => Boolean(await bucket.read(revisionKey(revision)));

  return {
    async addRelease(name, files) {
      const upload = randomUUID();
      const folder = uploadFolder(name, upload);
      // What cannot be deleted now is left to `clearAbandoned`.
      const discard = () => removeFolder(folder).catch(() => undefined);
      try {
        await severalAtATime([...files], async ([file, content]) =>
          bucket.write(folder + fileName.parse(file), content),
        );
      } catch (error) {
        await discard();
        throw error;
      }
      // If this fails, the pointer may exist all the same, so the files must stay.
      const isNew = await create(pointerKey(name), asJson({ upload }));
      if (!isNew) await discard();
      return isNew;
    },

    async readFile(name, file) {
      if (!nameSchema.safeParse(name).success || !fileName.safeParse(file).success) return;
      const folder = await folderOf(name);
      return folder === undefined ? undefined : bucket.read(folder + file);
    },

    async listReleases() {
      return (await bucket.list('releases/')).flatMap(({ key }) => {
        const [, app, release] = /^releases\/(.+)\/(.+)\.json$/.exec(key) ?? [];
        return nameSchema.safeParse({ app, release }).data ?? [];
      });
    },

    async removeRelease(name) {
      const folder = await folderOf(name);
      if (!folder) return;
      await bucket.remove(pointerKey(name));
      await removeFolder(folder);
    },

    async clearAbandoned(before) {
      const uploads = new Map<string, ReleaseName>();
      const recent = new Set<string>();
      for (const { key, writtenAt } of await bucket.list('files/')) {
        const [folder, app, release] = /^files\/([^/]+)\/([^/]+)\/[^/]+\//.exec(key) ?? [];
        const name = nameSchema.safeParse({ app, release }).data;
        if (!folder || !name) continue;
        uploads.set(folder, name);
        if (writtenAt >= before) recent.add(folder);
      }

      let cleared = 0;
      for (const [folder, name] of uploads) {
        if (recent.has(folder) || (await folderOf(name)) === folder) continue;
        await removeFolder(folder);
        cleared += 1;
      }
      return cleared;
    },

    async readLive() {
      // Nearly always nothing has changed, and finding that out takes one round trip.
      const seen = lastSeen;
      const [state, isOutdated] = await Promise.all([readRevision(seen), hasRevision(seen + 1)]);
      if (state && !isOutdated) return state;

      // A restored backup has fewer revisions than were last seen.
      const latest = await latestRevision(hasRevision, state ? seen : 0);
      lastSeen = latest;
      return (await readRevision(latest)) ?? nothingLive;
    },

    readRevision,
    writeLive: (next) => create(revisionKey(next.revision), asJson(next)),
  };
}
