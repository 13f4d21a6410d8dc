import { Card } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import type { Conversation } from '../types';
import { ConversationHeader } from './conversation-header';
import styles from './conversation.module.css';
import { ReplyBox } from './reply-box';
import { Thread } from './thread';
import { useMarkRead } from './use-mark-read';

interface ConversationCardProps {
  conversation: Conversation;
  /** The control that shows earlier messages. */
  earlier?: ReactNode;
}

export function ConversationCard({ conversation, earlier }: ConversationCardProps) {
  useMarkRead(conversation);
  return (
    <Card flush className={styles.card}>
      <ConversationHeader conversation={conversation} />
      <div className={styles.messages}>
        {earlier}
        <Thread messages={conversation.messages} />
      </div>
      <div>
        <ReplyBox conversation={conversation} />
      </div>
    </Card>
  );
}
