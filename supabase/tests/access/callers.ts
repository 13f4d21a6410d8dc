/**
 * `owner` is a landlord who owns whatever is tried. `user` and `landlord` have nothing to do with
 * it. The sixth caller, the owner once suspended, is never listed: they read what the owner reads,
 * and write nothing.
 */
export type Caller = 'anonymous' | 'owner' | 'user' | 'landlord' | 'admin';

export const listers: Caller[] = ['owner', 'landlord', 'admin'];
export const members: Caller[] = ['user', ...listers];
export const everyone: Caller[] = ['anonymous', ...members];

/** The `counterpart` is the other side of the owner's bookings and messages, and never calls. */
export const ids = {
  owner: '00000000-0000-4000-8000-000000000001',
  user: '00000000-0000-4000-8000-000000000002',
  landlord: '00000000-0000-4000-8000-000000000003',
  admin: '00000000-0000-4000-8000-000000000004',
  counterpart: '00000000-0000-4000-8000-000000000005',
};

/** In a function's arguments and effects, this stands for the id of whoever is calling. */
export const self = 'ffffffff-ffff-4fff-8fff-ffffffffffff';

export const emailOf = (person: string) => `${person}-sign-in@example.com`;
export const password = 'a-test-password';
