import { z } from 'zod';
import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';
import { kibibytes, mebibytes, refusal, type RequestHead, type Service } from '../service';
import { badLink, hasValidToken } from './signed-urls';

const uploadPath = /^\/storage\/v1\/object\/(?<signed>upload\/sign\/)?(?<bucket>[^/]+)\//;
/** What is posted to these is JSON. */
const otherPosts = /^\/storage\/v1\/object\/(list|sign|upload\/sign)\//;

const largestFile = mebibytes(50);
const roomForForm = kibibytes(64);
const cheaperToRead = mebibytes(1);
const forbidden = z.object({ statusCode: z.literal('403') });

function uploadIn({ method, path }: RequestHead) {
  const isUpload = method === 'PUT' || (method === 'POST' && !otherPosts.test(path));
  return isUpload ? uploadPath.exec(path)?.groups : undefined;
}

/** Lite looks at who uploads, and at the bucket's limit, only once it holds the whole file. */
export function allowUpload(lite: Handler, owner: OwnerDatabase, jwtSecret: string) {
  /** Asking for a signed address tries the policies, and stores nothing. */
  async function refusalByPolicy(head: RequestHead) {
    const url = new URL(head.url);
    url.pathname = url.pathname.replace(/^\/storage\/v1\/[^/]+/, '/storage/v1/object/upload/sign');
    const headers = new Headers(head.headers);
    for (const name of ['content-length', 'content-type', 'x-metadata']) headers.delete(name);
    if (head.method === 'PUT') headers.set('x-upsert', 'true');
    const answer = await lite({ ...head, method: 'POST', url, headers, body: Buffer.alloc(0) });
    return forbidden.safeParse(await answer.clone().json()).success ? answer : undefined;
  }

  const allowBody: Service['allowBody'] = async (head) => {
    const { bucket, signed } = uploadIn(head) ?? {};
    if (!bucket) return { bytes: head.role === 'anon' ? kibibytes(64) : kibibytes(256) };
    if (signed && !(await hasValidToken(head.url, jwtSecret))) return badLink();
    if (!signed && head.role === 'anon') return refusal(403, 'PT403', 'Sign in to upload a file.');

    const [found] = await owner.query<{ file_size_limit: number | null }>(
      'select file_size_limit from storage.buckets where id = $1',
      [bucket.replaceAll('\0', '')],
    );
    if (!found) return refusal(404, 'PT404', 'Bucket not found');

    const bytes = Math.min(found.file_size_limit ?? largestFile, largestFile) + roomForForm;
    const size = Number(head.headers.get('content-length') ?? bytes);
    const isWorthAsking = !signed && head.role === 'authenticated' && size > cheaperToRead;
    return (isWorthAsking && (await refusalByPolicy(head))) || { bytes, isFile: true };
  };
  return allowBody;
}
