import { ReleaseError } from '@efie/release';

export interface BodyLimit {
  bytes: number;
  message: string;
}

const ordinary: BodyLimit = { bytes: 10_000, message: 'The request is too large.' };

/** Also counts the bytes as they arrive, because a sender need not say, or say truly, how many follow. */
export async function readJson(request: Request, limit = ordinary): Promise<unknown> {
  const declared = Number(request.headers.get('content-length'));
  if (declared > limit.bytes) throw new ReleaseError(limit.message);

  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of request.body ?? []) {
      size += chunk.length;
      if (size > limit.bytes) throw new ReleaseError(limit.message);
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (error) {
    if (error instanceof ReleaseError) throw error;
    throw new ReleaseError('The request was cut short, or is not JSON. Nothing was changed.');
  }
}
