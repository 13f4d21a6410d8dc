import { everyone, listers } from '../callers';
import { call, table } from '../entries';
import { adminsWrite, ownerWrites } from '../patterns';
import { forEachListing } from '../visibility';
import { hidden, listing, othersListing, pin } from '../world';

const contact = { property_id: listing.id, name: 'Published Name' };

export const access = [
  ...forEachListing(({ listing, readers }) => [
    table('properties', {
      row: listing,
      change: { bedrooms: 3 },
      select: readers,
      ...ownerWrites,
      insert: listers,
    }),
    call('listing_page', {
      openTo: 'visitors',
      args: { listing_id: String(listing.id) },
      reveals: listing.title,
      allowed: readers,
    }),
  ]),
  table('property_moderation', {
    row: { property_id: hidden.id },
    change: { is_hidden: false, is_featured: true },
    select: ['admin'],
    ...adminsWrite,
  }),
  table('property_contacts', {
    row: contact,
    change: { phone: '+233000000001' },
    select: ['owner', 'admin'],
    ...ownerWrites,
  }),
  table('property_contacts', {
    when: "moved to another's listing",
    row: contact,
    change: { property_id: othersListing.id },
    select: ['owner', 'admin'],
    ...ownerWrites,
    update: [],
  }),
  table('property_positions', {
    row: { property_id: listing.id, ...pin },
    change: { publish_exact: true },
    select: ['owner', 'admin'],
    ...ownerWrites,
  }),
  call('listing_sitemap', {
    isPublicView: true,
    openTo: 'visitors',
    args: { page: 1 },
    reveals: String(listing.id),
    allowed: everyone,
  }),
  call('home_page', {
    isPublicView: true,
    openTo: 'visitors',
    reveals: listing.title,
    allowed: everyone,
  }),
];
