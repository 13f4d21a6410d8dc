import { Mutex } from 'async-mutex';
import type { SeededBackend } from './backend';
import { sampleAgents } from './catalogue/people';
import type { Picture, SampleListing } from './catalogue/types';
import { renderIllustration, renderPortrait, type Scene } from './illustrations';
import { renderSlideshow } from './slideshow';

const tourScenes: Scene[] = ['living-room', 'kitchen', 'bedroom', 'bathroom'];

export const publicUrl = (object: string) => `/storage/v1/object/public/${object}`;
export const portraitObject = (index: number) => `agent-photos/samples/${index}.webp`;
export const videoObject = (variant: number) => `listing-videos/samples/rooms-${variant}.webm`;
export const photoPath = ({ scene, variant }: Picture, size: 'card' | 'full') =>
  `samples/${scene}-${variant}-${size}.webp`;

// Pictures are drawn side by side, but so many uploads at once would be refused as overload.
const uploads = new Mutex();

async function upload(backend: SeededBackend, object: string, file: Buffer) {
  // The backend answers in this process, so the origin is never contacted.
  const request = new Request(`http://localhost/storage/v1/object/${object}`, {
    method: 'POST',
    headers: {
      apikey: backend.secretKey,
      authorization: `Bearer ${backend.secretKey}`,
      'content-type': object.endsWith('.webm') ? 'video/webm' : 'image/webp',
      'x-robots-tag': 'all',
      'x-upsert': 'true',
    },
    body: new Uint8Array(file),
  });
  const response = await uploads.runExclusive(() => backend.fetch(request));
  if (!response.ok) throw new Error(`Cannot store ${object}: ${await response.text()}`);
}

async function uploadPictures(backend: SeededBackend, pictures: Picture[]) {
  const distinct = new Map(pictures.map((picture) => [photoPath(picture, 'card'), picture]));

  await Promise.all(
    [...distinct.values()].map(async (picture) => {
      const files = await renderIllustration(picture.scene, picture.variant);
      for (const size of ['card', 'full'] as const) {
        await upload(backend, `listing-photos/${photoPath(picture, size)}`, files[size]);
      }
    }),
  );
}

async function uploadPortrait(backend: SeededBackend, index: number) {
  await upload(backend, portraitObject(index), await renderPortrait(index));
}

async function uploadVideo(backend: SeededBackend, variant: number) {
  const rooms = await Promise.all(tourScenes.map((scene) => renderIllustration(scene, variant)));
  await upload(backend, videoObject(variant), await renderSlideshow(rooms.map(({ card }) => card)));
}

/** Listings share their pictures, so each is drawn and stored once. */
export async function uploadMedia(backend: SeededBackend, listings: SampleListing[]) {
  const pictures = listings.flatMap((listing) => listing.pictures);
  const videos = new Set(listings.flatMap(({ videoVariant }) => videoVariant ?? []));

  await uploadPictures(backend, pictures);
  await Promise.all(sampleAgents.map((_agent, index) => uploadPortrait(backend, index)));
  await Promise.all([...videos].map((variant) => uploadVideo(backend, variant)));
}
