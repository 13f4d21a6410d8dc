import { ids, members } from '../callers';
import { call, table } from '../entries';
import { ownerWrites } from '../patterns';
import { forEachListing } from '../visibility';
import { othersListing } from '../world';

const entry = { user_id: ids.owner, property_id: othersListing.id };
const search = { user_id: ids.owner, name: 'Quiet plots', query: { type: 'land' } };

export const access = [
  ...(['favorites', 'saved_properties'] as const).flatMap((list) => [
    call('shortlisted_ids', {
      when: list,
      openTo: 'members',
      given: { [list]: entry },
      reveals: String(othersListing.id),
      allowed: ['owner'],
    }),
    ...forEachListing(({ listing, ifPublic }) => {
      const row = { ...entry, property_id: listing.id };
      return [
        table(list, {
          row,
          change: { property_id: othersListing.id },
          select: ['owner'],
          insert: ifPublic(['owner']),
          delete: ['owner'],
        }),
        call('shortlist_page', {
          openTo: 'members',
          given: { [list]: row },
          args: { list },
          reveals: listing.title,
          isPublicView: true,
          allowed: ifPublic(['owner']),
        }),
      ];
    }),
  ]),
  table('saved_searches', {
    row: search,
    change: { name: 'Busy plots' },
    select: ['owner'],
    ...ownerWrites,
    // Nobody is granted the column `user_id`, so each saves a search of their own.
    insert: members,
  }),
  call('saved_search_list', {
    openTo: 'members',
    given: { saved_searches: search },
    reveals: search.name,
    allowed: ['owner'],
  }),
  table('list_changes', {
    row: { user_id: ids.owner },
    change: { changed_at: '2020-01-01T00:00:00Z' },
    select: ['owner'],
  }),
];
