import { rpc } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';

export const { useMessageAdminMutation } = inboxApi.injectEndpoints({
  endpoints: (build) => ({
    /** Gives the id of the new conversation. */
    messageAdmin: build.mutation({
      query: rpc('message_admin'),
      invalidatesTags: ['Conversations'],
    }),
  }),
});
