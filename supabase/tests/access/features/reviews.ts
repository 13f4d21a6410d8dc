import { everyone, ids, members, self } from '../callers';
import { call, table } from '../entries';
import { forEachListing } from '../visibility';
import { othersListing } from '../world';

const words = { rating: 4, review_text: 'A quiet street' };
const ownersReview = { ...words, property_id: othersListing.id, user_id: ids.owner };
const request_key = crypto.randomUUID();

export const access = [
  table('reviews', {
    row: ownersReview,
    change: { is_hidden: true },
    select: ['owner', 'admin'],
    update: ['admin'],
  }),
  table('reports', {
    row: { request_key, property_id: othersListing.id, reporter_id: ids.owner, reason: 'scam' },
    change: { status: 'Dismissed' },
    select: ['admin'],
    update: ['admin'],
  }),
  ...forEachListing(({ listing, readers, ifPublic }) => [
    call('listing_reviews', {
      openTo: 'visitors',
      given: { reviews: { ...words, property_id: listing.id, user_id: ids.counterpart } },
      args: { listing_id: listing.id },
      reveals: words.review_text,
      allowed: readers,
    }),
    call('save_review', {
      openTo: 'members',
      args: { listing_id: listing.id, ...words },
      writes: ['reviews', { user_id: self }],
      allowed: ifPublic(['user', 'landlord', 'former', 'rival', 'admin']),
    }),
    call('send_report', {
      isPublicView: true,
      openTo: 'visitors',
      args: { request_key, listing_id: listing.id, reason: 'scam' },
      writes: ['reports', { property_id: listing.id }],
      allowed: ifPublic(everyone),
    }),
  ]),
  call('listing_reviews', {
    when: 'a hidden review',
    openTo: 'visitors',
    given: { reviews: { ...ownersReview, is_hidden: true } },
    args: { listing_id: othersListing.id },
    reveals: words.review_text,
    allowed: ['owner'],
  }),
  call('save_review', {
    when: "another's listing",
    openTo: 'members',
    given: { reviews: ownersReview },
    args: { listing_id: othersListing.id, rating: 1, review_text: 'A noisy street' },
    writes: ['reviews', { user_id: self, rating: 1 }],
    allowed: members,
  }),
  call('remove_review', {
    openTo: 'members',
    given: { reviews: ownersReview },
    args: { listing_id: othersListing.id },
    removes: ['reviews', { user_id: ids.owner }],
    allowed: ['owner'],
  }),
];
