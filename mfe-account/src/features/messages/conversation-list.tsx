import { EmptyState } from '@efie/shared-ui';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { InboxList } from '../../shared/inbox/inbox-list';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import { ConversationRow } from './conversation-row';
import { useConversationsQuery, type ConversationFilter } from './list-conversations';

interface ConversationListProps {
  filter: ConversationFilter;
  emptyText: string;
  emptyAction?: ReactNode;
}

export function ConversationList({ filter, emptyText, emptyAction }: ConversationListProps) {
  const { page, changed } = useInboxAddress();
  const query = useConversationsQuery({ ...filter, page });
  return (
    <InboxList
      label="Conversations"
      query={query}
      failure="Failed to load messages"
      empty={
        <EmptyState
          icon={MessagesSquare}
          headingLevel={3}
          title="No messages found"
          text={emptyText}
          action={emptyAction}
        />
      }
    >
      {(conversation) => (
        <ConversationRow
          key={conversation.id}
          conversation={conversation}
          to={changed({ conversation: conversation.id })}
        />
      )}
    </InboxList>
  );
}
