import type { Host } from '@efie/contract';
import { PictureError, preparePicture } from '@efie/shared-ui/pictures';
import { folderOf, pictureKinds } from '../picture-kinds';
import { connectionLost, notAllowed, putFile } from './put-file';
import { UploadError, type Attempt, type Upload } from './upload-queue';

const copyNames = { small: 'card', large: 'full' } as const;

function prepare({ file, kind }: Upload) {
  return preparePicture(file, pictureKinds[kind]).catch((error: unknown) => {
    if (!(error instanceof PictureError)) throw error;
    const canRetry = error.fault === 'out-of-memory' || error.fault === 'unreadable';
    throw new UploadError(error.message, { canRetry });
  });
}

/** Makes the two sizes, stores them, and adds the picture to its listing. Safe to repeat. */
export async function sendPicture(host: Host, upload: Upload, { signal, onProgress }: Attempt) {
  const { key, kind, listingId, userId } = upload;
  const { bucket } = pictureKinds[kind];
  const copies = await prepare(upload);
  const supabase = await host.supabase();
  const { session } = (await supabase.auth.getSession()).data;
  if (!session) throw connectionLost;

  const pathOf = (size: keyof typeof copies) =>
    `${folderOf(userId, listingId)}${key}-${copyNames[size]}.${copies[size].extension}`;
  const discard = () => supabase.storage.from(bucket).remove([pathOf('small'), pathOf('large')]);
  const totalBytes = copies.small.blob.size + copies.large.blob.size;
  let sentBytes = 0;

  try {
    for (const size of ['small', 'large'] as const) {
      const { blob } = copies[size];
      const url = `${host.config.supabaseUrl}/storage/v1/object/${bucket}/${pathOf(size)}`;
      const headers = {
        apikey: host.config.supabaseKey,
        authorization: `Bearer ${session.access_token}`,
        // Storage otherwise marks the file as one that search engines must skip.
        'x-robots-tag': 'all',
        'x-upsert': 'true',
      };
      await putFile(url, blob, headers, {
        signal,
        onProgress: (part) => onProgress((sentBytes + part * blob.size) / totalBytes),
      });
      sentBytes += blob.size;
    }
    signal.throwIfAborted();
  } catch (error) {
    if (signal.aborted) await discard();
    if (error !== notAllowed) throw error;
    const { data: suspension } = await supabase.rpc('suspension_notice');
    throw suspension ? new UploadError(suspension, { canRetry: true }) : notAllowed;
  }

  const { error } = await supabase.rpc('add_listing_picture', {
    listing_id: listingId,
    kind,
    small_path: pathOf('small'),
    large_path: pathOf('large'),
  });
  if (!error) return;
  // Without a refusal the picture may have been added, so its files stay.
  if (!error.code?.startsWith('PT')) throw connectionLost;
  await discard();
  throw new UploadError(error.message, { canRetry: true });
}
