import { useAuth, useHost } from '@efie/contract';
import { newRequestKey } from '@efie/shared-ui';

import { useSyncExternalStore } from 'react';
import { useApiDispatch } from '../../../../api';
import { albumApi } from '../get-pictures';
import type { Album } from '../picture-kinds';
import { changedAlbum } from '../pictures-api';
import { sendPicture } from './send-picture';
import { createUploadQueue } from './upload-queue';

// Outside React, so that uploads go on while the lister moves to another step, listing or page.
const queue = createUploadQueue();

const askBeforeLeaving = (event: Event) => event.preventDefault();
const retryAll = () => queue.current().forEach(({ key }) => queue.retry(key));

queue.subscribe(() => {
  const isSending = queue.current().some(({ state }) => state !== 'failed');
  if (isSending) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
  window.addEventListener('online', retryAll);
});

/** The signed-in user's pictures that are not stored yet, for every listing. */
export function useUploads() {
  const host = useHost();
  const userId = useAuth().user?.id;
  const dispatch = useApiDispatch();
  const all = useSyncExternalStore(queue.subscribe, queue.current);

  function add({ listingId, kind }: Album, files: File[]) {
    if (!userId) return;
    const album = { listingId, kind };
    const uploads = files.map((file) => ({ ...album, file, userId, key: newRequestKey() }));

    queue.add(uploads, async (upload, attempt) => {
      if (host.auth.current().user?.id !== userId) return;
      await sendPicture(host, upload, attempt);
      dispatch(albumApi.util.invalidateTags(changedAlbum(album)));
      // Its progress stays on the page until the stored picture can take its place.
      await dispatch(albumApi.util.getRunningQueryThunk('pictures', album));
    });
  }

  const uploads = all.filter((upload) => upload.userId === userId);
  return { uploads, add, retry: queue.retry, remove: queue.remove };
}
