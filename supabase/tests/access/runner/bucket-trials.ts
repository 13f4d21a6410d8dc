import { ids } from '../callers';
import type { BucketEntry } from '../entries';
import { stepsFor, type Actor, type Stage } from './stage';
import type { Outcome, Reply, Trial } from './trial';

type StorageReply = Promise<{
  data: unknown;
  error: { statusCode?: string; message: string } | null;
}>;

const fileName = 'tried';
const path = `${ids.owner}/${fileName}`;
const original = 'the original';

async function asReply(request: StorageReply): Promise<Reply> {
  const { data, error } = await request;
  return { data, error: error && { code: error.statusCode ?? '', message: error.message } };
}

export async function bucketTrials(entry: BucketEntry, stage: Stage): Promise<Trial[]> {
  const { name } = entry;
  const { service } = stage.actors;
  const files = ({ client }: Actor) => client.storage.from(name);
  const { data: settings, error } = await service.client.storage.getBucket(name);
  if (error) throw error;
  const steps = stepsFor(entry.given);
  const options = { contentType: settings.allowed_mime_types?.[0] };

  async function storeOriginal() {
    const { error } = await files(service).upload(path, original, options);
    if (error) throw error;
    await stage.changes();
  }

  // The bytes are outside the database, so they could change though its row did not.
  async function isAltered({ changes }: Outcome) {
    const { data } = await files(service).download(path);
    return changes.length > 0 || (await data?.text()) !== original;
  }

  async function download(actor: Actor) {
    const response = await fetch(files(actor).getPublicUrl(path).data.publicUrl);
    return response.ok ? { data: await response.blob(), error: null } : files(actor).download(path);
  }

  const trial = (
    operation: string,
    allowed: Trial['allowed'],
    attempt: (actor: Actor) => StorageReply,
    differences: Partial<Trial> = {},
  ): Trial => ({
    operation,
    allowed,
    isWrite: true,
    refusals: ['401', '403', '404'],
    isTransaction: false,
    isOpenToService: true,
    steps,
    prepare: storeOriginal,
    attempt: (actor) => asReply(attempt(actor)),
    tookEffect: isAltered,
    ...differences,
  });
  const upload = (actor: Actor, folder: string) =>
    files(actor).upload(`${folder}/new`, 'an addition', options);

  return [
    trial('download', entry.download, download, {
      isWrite: false,
      tookEffect: async ({ data }) => data instanceof Blob && (await data.text()) === original,
    }),
    trial('select', entry.select, (actor) => files(actor).list(ids.owner), {
      isWrite: false,
      tookEffect: ({ data }) => JSON.stringify(data).includes(fileName),
    }),
    trial('insert', entry.insert, (actor) => upload(actor, ids.owner)),
    trial('insert into their own folder', entry.ownFolder, (actor) => upload(actor, actor.id)),
    trial('update', entry.update, (actor) => files(actor).update(path, 'a replacement', options)),
    trial('delete', entry.delete, (actor) => files(actor).remove([path])),
    trial('change its settings', [], ({ client }) =>
      client.storage.updateBucket(name, { public: !settings.public }),
    ),
  ];
}
