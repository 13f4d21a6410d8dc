import { randomUUID } from 'node:crypto';
import type { Site } from './site-client';

type Lister = Awaited<ReturnType<Site['confirmedUser']>>;

export async function addPhoto({ id, client }: Lister, listing_id: number, webp: Buffer) {
  const path = `${id}/${randomUUID()}.webp`;
  const { error } = await client.storage
    .from('listing-photos')
    .upload(path, webp, { contentType: 'image/webp' });
  if (error) throw error;
  await client
    .rpc('add_listing_picture', { listing_id, kind: 'photo', small_path: path, large_path: path })
    .throwOnError();
}
