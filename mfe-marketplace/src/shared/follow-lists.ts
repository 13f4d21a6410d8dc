import { keepLive } from '@efie/contract';
import { api } from '../api';

/** Keeps a query of the user's favourites, saved properties or saved searches live. */
export const followLists = keepLive<unknown>(api, (user) => [
  { table: 'list_changes', filter: `user_id=eq.${user.id}` },
]);
