import { UploadError, type Attempt } from './upload-queue';

const stallMilliseconds = 60_000;

export const connectionLost = new UploadError('The connection was lost.', { canRetry: true });
export const notAllowed = new UploadError('This account cannot add pictures.', { canRetry: true });

/** Storage answers 400 for most refusals, and gives the real status in the body. */
function refusalOf({ status, response }: XMLHttpRequest) {
  const { statusCode = status } = (response ?? {}) as { statusCode?: string };
  if (Number(statusCode) === 403) return notAllowed;
  const reason = {
    413: 'It is too large to store.',
    415: 'Pictures of this type cannot be stored.',
  }[Number(statusCode)];
  return new UploadError(reason ?? 'The server could not store it.', { canRetry: !reason });
}

/** Uploads as supabase-js does, but through XMLHttpRequest, because `fetch` tells no progress. */
export function putFile(
  url: string,
  blob: Blob,
  headers: Record<string, string>,
  { signal, onProgress }: Attempt,
) {
  return new Promise<void>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const stop = () => request.abort();
    let stall = setTimeout(stop, stallMilliseconds);

    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(stall);
      stall = setTimeout(stop, stallMilliseconds);
      if (total > 0) onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(stall);
      signal.removeEventListener('abort', stop);
      if (request.status >= 200 && request.status < 300) resolve();
      else reject(request.status === 0 ? connectionLost : refusalOf(request));
    };
    signal.addEventListener('abort', stop);

    request.open('POST', url);
    request.responseType = 'json';
    Object.entries(headers).forEach(([name, value]) => request.setRequestHeader(name, value));
    request.send(blob);
  });
}
