import { Section } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { InboxRows } from '../../shared/inbox/inbox-list';
import { withStore } from '../../with-store';
import { messagesPath } from './boxes';
import { ConversationRow } from './conversation-row';
import { useConversationsQuery } from './list-conversations';
import styles from './recent-messages.module.css';

const mostShown = 5;

/** An extra at the foot of Home. The counter above it is what reports loading and failure. */
export const RecentMessages = withStore(function RecentMessages() {
  const { data } = useConversationsQuery({ box: 'personal', page_size: mostShown });
  if (!data?.items.length) return null;
  return (
    <Section
      className={styles.section}
      title="Recent messages"
      action={<Link to={messagesPath}>All messages</Link>}
    >
      <InboxRows label="Recent messages">
        {data.items.map((conversation) => (
          <ConversationRow
            key={conversation.id}
            conversation={conversation}
            to={`${messagesPath}?conversation=${conversation.id}`}
          />
        ))}
      </InboxRows>
    </Section>
  );
});
