import { everyone, ids, members, self } from '../callers';
import { call } from '../entries';
import { listing, othersListing } from '../world';

const phone = '+233244900002';
const asked = {
  'private.reservations': { id: 900_001, property_id: listing.id, user_id: ids.counterpart, phone },
};

const token = 'aToken';
const linked = {
  'private.availability_links': { token, lister_id: ids.owner, listing_ids: `{${listing.id}}` },
};
const byLink = {
  openTo: 'visitors' as const,
  given: linked,
  allowed: everyone,
  isPublicView: true,
};

export const access = [
  call('request_reservation', {
    openTo: 'members',
    args: { listing_id: othersListing.id, phone },
    writes: ['private.reservations', { user_id: self }],
    allowed: members,
  }),
  call('move_reservation', {
    openTo: 'members',
    given: asked,
    args: { reservation_id: 900_001, new_status: 'Accepted' },
    writes: ['private.reservations', { status: 'Accepted' }],
    allowed: ['owner'],
  }),
  call('reservation_page', { openTo: 'members', given: asked, reveals: phone, allowed: ['owner'] }),
  call('ask_availability', {
    openTo: 'members',
    args: { listing_id: othersListing.id },
    writes: ['private.availability_questions', { user_id: self }],
    allowed: members,
  }),
  call('availability_question', { ...byLink, args: { token }, reveals: listing.title }),
  call('answer_availability', {
    ...byLink,
    args: { token, is_available: false },
    writes: ['properties', { id: listing.id, status: 'Sold' }],
  }),
];
