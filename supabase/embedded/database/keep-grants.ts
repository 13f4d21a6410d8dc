import type { Connection } from '@supabase/lite';

/**
 * Until this private field says that the roles are set up, Lite's next request runs
 * `grant all on all tables`, which undoes every `revoke` in the migrations.
 */
export function keepGrants(connection: Connection) {
  Object.assign(connection, { rlsState: 'active' });
}
