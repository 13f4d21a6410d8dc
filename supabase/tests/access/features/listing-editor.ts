import { ids, listers, self } from '../callers';
import { call } from '../entries';
import { forEachListing } from '../visibility';
import { listing } from '../world';

const path = `${ids.owner}/front.webp`;
const photo = { property_id: listing.id, card_path: path, full_path: path };

export const access = [
  ...forEachListing(({ listing: { id, title } }) => [
    call('editable_listing', {
      openTo: 'members',
      args: { listing_id: id },
      reveals: title,
      allowed: ['owner'],
    }),
    call('write_listings', {
      openTo: 'members',
      args: { changes: { [id]: { bedrooms: 7 } } },
      writes: ['properties', { id, bedrooms: 7 }],
      allowed: ['owner'],
    }),
    call('save_listing', {
      openTo: 'members',
      args: { listing_id: id, changes: { bedrooms: 7 } },
      writes: ['properties', { id, bedrooms: 7 }],
      allowed: ['owner'],
    }),
  ]),
  call('start_listing', {
    openTo: 'members',
    args: { draft_key: crypto.randomUUID(), fields: { title: 'A new house' } },
    writes: ['properties', { owner_id: self, status: 'Draft' }],
    allowed: listers,
  }),
  call('add_listing_picture', {
    openTo: 'members',
    args: { listing_id: listing.id, kind: 'photo', small_path: path, large_path: path },
    writes: ['property_photos', photo],
    allowed: ['owner'],
  }),
  call('move_listing_picture', {
    openTo: 'members',
    given: {
      property_photos: [0, 1].map((sort_order) => ({
        ...photo,
        id: 900_001 + sort_order,
        sort_order,
      })),
    },
    args: { listing_id: listing.id, kind: 'photo', picture_id: 900_002, place: 0 },
    writes: ['property_photos', photo],
    allowed: ['owner'],
  }),
];
