import { type Caller } from '../callers';
import { call } from '../entries';
import { listing, othersListing } from '../world';

const forAdmins = { openTo: 'members' as const, allowed: ['admin'] as Caller[] };
const group_id = 900_001;
const joined = {
  'private.offers': [listing, othersListing].map(({ id }) => ({ property_id: id, group_id })),
};
const path = 'someone/front.webp';
const photo = {
  id: 900_001,
  property_id: listing.id,
  card_path: path,
  full_path: path,
  sort_order: 0,
};
const forWorker = { openTo: 'service', given: { property_photos: photo } } as const;

export const access = [
  call('dispute_match', {
    openTo: 'members',
    given: joined,
    args: { listing_id: listing.id },
    writes: ['private.match_disputes', { property_id: listing.id }],
    allowed: ['owner'],
  }),
  call('admin_matches', {
    ...forAdmins,
    given: joined,
    args: { show: 'joined' },
    reveals: othersListing.title,
  }),
  call('join_listings', {
    ...forAdmins,
    args: { listing_id: listing.id, other_id: othersListing.id },
    writes: ['private.offers', { is_confirmed: true }],
  }),
  call('split_listing', {
    ...forAdmins,
    given: joined,
    args: { listing_id: listing.id },
    removes: ['private.offers', { property_id: listing.id }],
  }),
  call('unhashed_photos', { ...forWorker, reveals: path }),
  call('record_photo_hashes', {
    ...forWorker,
    args: { photo: photo.id, hashes: [], keys: [], probes: [], tint: [] },
    writes: ['private.photo_hashes', { photo_id: photo.id }],
  }),
];
