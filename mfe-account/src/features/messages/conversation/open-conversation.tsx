import { Button, EmptyState, ErrorState } from '@efie/shared-ui';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { InboxLoading } from '../../../shared/inbox/inbox-list';
import { useInboxAddress } from '../../../shared/inbox/use-inbox-address';
import { useConversationQuery } from './conversation-api';
import { ConversationCard } from './conversation-card';
import styles from './conversation.module.css';

const messagesAtATime = 30;

export function OpenConversation({ id }: { id: number }) {
  const { box, changed } = useInboxAddress();
  const [latest, setLatest] = useState(messagesAtATime);
  const { data, currentData, isError, refetch } = useConversationQuery({
    conversation_id: id,
    latest,
  });
  const hasEarlierFailed = isError && !currentData;

  function content() {
    if (data === undefined) {
      if (!isError) return <InboxLoading />;
      return <ErrorState title="Failed to load messages" onRetry={refetch} />;
    }
    if (data === null) {
      return (
        <EmptyState
          icon={SearchX}
          title="Conversation not found"
          text="It has been deleted, or it belongs to another account."
        />
      );
    }
    const earlier = data.messageCount > data.messages.length && (
      <Button
        variant="ghost"
        size="small"
        busy={!currentData && !isError}
        onClick={() => (hasEarlierFailed ? void refetch() : setLatest(latest + messagesAtATime))}
      >
        {hasEarlierFailed ? 'Failed to load messages. Try again' : 'Show earlier messages'}
      </Button>
    );
    return <ConversationCard conversation={data} earlier={earlier} />;
  }

  return (
    <>
      <Link
        to={changed({ conversation: undefined, box: box ?? data?.box })}
        className={styles.back}
      >
        <ArrowLeft size={18} aria-hidden />
        Back to messages
      </Link>
      {content()}
    </>
  );
}
