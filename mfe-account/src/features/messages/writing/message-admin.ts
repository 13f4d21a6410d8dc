import { inboxApi } from '../../../shared/inbox/inbox-api';
import type { Writing } from '../types';

export const { useMessageAdminMutation } = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    /** Gives the id of the new conversation. */
    messageAdmin: build.mutation<number, Writing>({
      query:
        ({ requestKey, heading, message }) =>
        (supabase) =>
          supabase.rpc('message_admin', { request_key: requestKey, subject: heading, message }),
      invalidatesTags: ['Conversations'],
    }),
  }),
});
