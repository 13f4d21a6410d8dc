import { keepLive } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';
import { conversationSources } from '../live-sources';
import type { Conversation, Writing } from '../types';

export const { useConversationQuery, useMarkConversationReadMutation, useSendReplyMutation } =
  inboxApi.injectEndpoints({
    endpoints: (build) => ({
      conversation: build.query<Conversation | null, { conversation_id: number; latest: number }>({
        query: (which) => (supabase) => supabase.rpc('read_conversation', which),
        providesTags: ['Conversations'],
        onCacheEntryAdded: keepLive(inboxApi, conversationSources),
      }),
      markConversationRead: build.mutation<
        null,
        { conversation_id: number; last_reply_id?: number }
      >({
        query: (place) => (supabase) => supabase.rpc('mark_conversation_read', place),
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
