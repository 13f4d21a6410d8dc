import { rpc, keepLive } from '@efie/contract';
import { inboxApi } from '../../shared/inbox/inbox-api';

export interface Notification {
  id: number;
  type: string;
  message: string;
  /** A path on the site. */
  link: string | null;
  createdAt: string;
  isNew: boolean;
}

const onCacheEntryAdded = keepLive<unknown>(inboxApi, (user) => [
  { table: 'notifications', filter: `user_id=eq.${user.id}` },
]);

export const { useNotificationsQuery, useUnreadNotificationsQuery, useMarkNotificationsMutation } =
  inboxApi.injectEndpoints({
    endpoints: (build) => ({
      notifications: build.query({
        query: rpc('list_notifications'),
        providesTags: ['Notifications'],
        onCacheEntryAdded,
      }),
      unreadNotifications: build.query<number, undefined>({
        query: () => async (supabase) => {
          const unread = supabase
            .from('notifications')
            .select('id', { count: 'exact', head: true });
          const { count, error } = await unread.is('read_at', null);
          return { data: count, error };
        },
        providesTags: ['Notifications'],
        onCacheEntryAdded,
      }),
      /** Marks one as read, or without an id all of them. */
      markNotifications: build.mutation<null, { id?: number }>({
        query: (which) => (supabase) =>
          supabase
            .from('notifications')
            .update({ read_at: new Date().toISOString() })
            .match(which)
            .is('read_at', null),
        invalidatesTags: ['Notifications'],
      }),
    }),
  });
