import { setTimeout as pause } from 'node:timers/promises';
import { S3mini, S3ServiceError } from 's3mini';
import { ReleaseError } from '../release-error';

export interface BucketSettings {
  /** The bucket's own address, with its name in the host or as the path. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const timeoutMilliseconds = 20_000;
const retryPauses = [50, 200];

/** s3mini takes any 404 for a missing object, and a missing bucket must not read as nothing live. */
const fetchFromBucket: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (response.status !== 404) return response;
  if (!(await response.text()).includes('NoSuchBucket')) return new Response(null, response);
  throw new S3ServiceError('there is no such bucket', 404);
};

const statusOf = (error: unknown) => (error instanceof S3ServiceError ? error.status : undefined);

/** S3 answers 409 to one of two conditional writes that overlap, and asks for it to be repeated. */
function isWorthRetrying(error: unknown) {
  const status = statusOf(error);
  if (status === undefined) return (error as Error).name !== 'TimeoutError';
  return status >= 500 || status === 409 || status === 429;
}

/** The few things that the store asks of S3. Any failure is an `unavailable` ReleaseError. */
export function bucketClient({ url, ...credentials }: BucketSettings) {
  const s3 = new S3mini({
    ...credentials,
    endpoint: url,
    requestAbortTimeout: timeoutMilliseconds,
    fetch: fetchFromBucket,
  });

  async function send<Result>(request: (isRetry: boolean) => Promise<Result>): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(attempt > 0);
      } catch (error) {
        if (attempt === retryPauses.length || !isWorthRetrying(error)) {
          const message = `The release store at ${url} is unavailable: ${(error as Error).message}.`;
          throw new ReleaseError(message, 'unavailable');
        }
        await pause(retryPauses[attempt]);
      }
    }
  }

  const read = (key: string) =>
    send(async () => {
      const bytes = await s3.getObjectArrayBuffer(key);
      return bytes ? Buffer.from(bytes) : undefined;
    });

  return {
    read,
    write: (key: string, content: Buffer) => send(() => s3.putObject(key, content)),
    remove: (key: string) => send(() => s3.deleteObject(key)),

    /** False, with nothing changed, if the key is taken. */
    create: (key: string, content: Buffer) =>
      send(async (isRetry) => {
        try {
          // s3mini signs and sends any header, though its type lists only `x-amz-` ones.
          const onlyIfAbsent: Record<string, string> = { 'if-none-match': '*' };
          await s3.putObject(key, content, 'application/json', undefined, onlyIfAbsent);
          return true;
        } catch (error) {
          if (statusOf(error) !== 412) throw error;
          // The earlier attempt may have been stored, and only its answer lost.
          return isRetry && (await read(key))?.equals(content) === true;
        }
      }),

    list: (prefix: string) =>
      send(async () => {
        const objects = await s3.listObjects('/', prefix);
        if (!objects) throw new S3ServiceError('that is not the address of a bucket', 404);
        return objects.map(({ Key: key, LastModified: writtenAt }) => ({ key, writtenAt }));
      }),
  };
}

export type BucketClient = ReturnType<typeof bucketClient>;
