import { ids, listers, self } from '../callers';
import { call, table } from '../entries';
import { listing } from '../world';

export const access = [
  table('property_imports', {
    row: { property_id: listing.id, owner_id: ids.owner, fingerprint: 'a' },
    change: { fingerprint: 'b' },
    select: ['owner'],
    insert: ['owner'],
    update: ['owner'],
  }),
  call('import_listings', {
    when: 'a new listing',
    openTo: 'members',
    args: { listings: [{ columns: { title: 'Imported house' } }] },
    writes: ['properties', { owner_id: self, title: 'Imported house' }],
    allowed: listers,
  }),
  call('import_listings', {
    when: 'an update',
    openTo: 'members',
    args: { listings: [{ id: listing.id, columns: { bedrooms: 3 } }] },
    writes: ['properties', { id: listing.id, bedrooms: 3 }],
    allowed: ['owner'],
  }),
];
