/**
 * `owner` is a landlord who owns whatever is tried, and an agency. `colleague` is an agent in it,
 * `former` was one and made the owner's listings, and `rival` owns another agency. `user` and
 * `landlord` have nothing to do with any of it. One more caller, the owner once suspended, is never
 * listed: they read what the owner reads, and write nothing.
 */
export type Caller =
  'anonymous' | 'owner' | 'user' | 'landlord' | 'admin' | 'colleague' | 'former' | 'rival';

export const otherLandlords: Caller[] = ['landlord', 'colleague', 'former', 'rival'];
export const listers: Caller[] = ['owner', ...otherLandlords, 'admin'];
export const members: Caller[] = ['user', ...listers];
export const everyone: Caller[] = ['anonymous', ...members];

/** The `counterpart` is the other side of the owner's bookings and messages, and never calls. */
export const ids = {
  owner: '00000000-0000-4000-8000-000000000001',
  user: '00000000-0000-4000-8000-000000000002',
  landlord: '00000000-0000-4000-8000-000000000003',
  admin: '00000000-0000-4000-8000-000000000004',
  counterpart: '00000000-0000-4000-8000-000000000005',
  colleague: '00000000-0000-4000-8000-000000000006',
  former: '00000000-0000-4000-8000-000000000007',
  rival: '00000000-0000-4000-8000-000000000008',
};

/** In a function's arguments and effects, this stands for the id of whoever is calling. */
export const self = 'ffffffff-ffff-4fff-8fff-ffffffffffff';

export const emailOf = (person: string) => `${person}-sign-in@example.com`;
export const password = 'a-test-password';
