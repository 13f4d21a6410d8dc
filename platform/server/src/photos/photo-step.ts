import { z } from 'zod';
import type { Step } from '../mail/repeat';
import { fetchAsService, serviceCalls, type ServiceAccess } from '../mail/service-calls';
import { hashPicture, noHashes } from './hash-picture';

const waitingPhotos = z.array(z.object({ id: z.number(), bucket: z.string(), path: z.string() }));

/** Hashes some of the photos that wait for it, which the database cannot read itself. */
export function photoStep(service: ServiceAccess): Step {
  const call = serviceCalls(service);
  return async () => {
    const photos = waitingPhotos.parse(await call('unhashed_photos'));
    for (const { id, bucket, path } of photos) {
      const answer = await fetchAsService(service, 'GET', `/storage/v1/object/${bucket}/${path}`);
      const file = new Uint8Array(await answer.arrayBuffer());
      if (!answer.ok && ![400, 404].includes(answer.status))
        throw new Error(`Storage answered ${answer.status}`);
      // A file that is missing, or is no picture, must not hold up the others.
      await call('record_photo_hashes', {
        photo: id,
        ...(await hashPicture(file).catch(() => noHashes)),
      });
    }
    return photos.length > 0 ? 'worked' : 'idle';
  };
}
