import { everyone } from '../callers';
import { call } from '../entries';
import { listing } from '../world';

const forAll = { openTo: 'visitors', allowed: everyone } as const;
const findsOwners = { ...forAll, isPublicView: true };

// The draft and the hidden listing match these too, and have the same pin.
const filters = { search: 'house' };

export const access = [
  call('search_page', { ...findsOwners, args: { filters }, reveals: listing.title }),
  call('count_alternatives', { ...findsOwners, args: { filters, changes: [{}] }, reveals: '[1]' }),
  call('suggest_places', { ...forAll, args: { typed: 'east leg' }, reveals: 'East Legon' }),
  call('map_overview', { ...findsOwners, args: { filters }, reveals: '"north":5.61' }),
  // A marker has a title only when it stands for a single listing.
  call('map_markers', {
    ...findsOwners,
    args: { filters, area: '-1,5,1,6', zoom: 8 },
    reveals: listing.title,
  }),
];
