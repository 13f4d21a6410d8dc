import { keepLive, rpc } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';
import { conversationSources } from '../live-sources';
import type { Writing } from '../types';

export const { useConversationQuery, useMarkConversationReadMutation, useSendReplyMutation } =
  inboxApi.injectEndpoints({
    endpoints: (build) => ({
      conversation: build.query({
        query: rpc('read_conversation'),
        providesTags: ['Conversations'],
        onCacheEntryAdded: keepLive(inboxApi, conversationSources),
      }),
      markConversationRead: build.mutation({
        query: rpc('mark_conversation_read'),
        invalidatesTags: ['Conversations', 'Notifications'],
      }),
      sendReply: build.mutation<null, Writing & { id: number }>({
        query:
          ({ requestKey, id, message }) =>
          (supabase) =>
            supabase.rpc('send_reply', { request_key: requestKey, conversation_id: id, message }),
        invalidatesTags: ['Conversations'],
      }),
    }),
  });
