import { ids } from '../callers';
import { bucket, call, table } from '../entries';
import { listersFolders, ownerWrites } from '../patterns';
import { forEachListing } from '../visibility';

const path = `${ids.owner}/front.webp`;

export const access = [
  ...forEachListing(({ listing, readers }) => [
    table('property_photos', {
      row: { property_id: listing.id, card_path: path, full_path: path, sort_order: 0 },
      change: { alt: 'The front' },
      select: readers,
      ...ownerWrites,
    }),
    table('property_videos', {
      row: { property_id: listing.id, url: 'https://example.com/tour.mp4' },
      change: { title: 'A walk through' },
      select: readers,
      ...ownerWrites,
    }),
    call('visible_files', {
      openTo: 'visitors',
      given: {
        'storage.objects': { bucket_id: 'listing-photos', name: path },
        property_photos: {
          property_id: listing.id,
          card_path: path,
          full_path: path,
          sort_order: 0,
        },
      },
      args: { files: [`listing-photos/${path}`] },
      reveals: path,
      allowed: readers,
    }),
  ]),
  bucket('listing-photos', listersFolders),
  bucket('listing-videos', {}),
];
