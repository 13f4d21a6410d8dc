import { keepLive, rpc } from '@efie/contract';
import { inboxApi } from '../../../shared/inbox/inbox-api';
import { conversationSources } from '../live-sources';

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
      sendReply: build.mutation({ query: rpc('send_reply'), invalidatesTags: ['Conversations'] }),
    }),
  });
