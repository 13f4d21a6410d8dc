import { Avatar, Badge } from '@efie/shared-ui';
import { Link, type LinkProps } from 'react-router-dom';
import { InboxRow, RowLine } from '../../shared/inbox/inbox-row';
import type { ConversationSummary } from './types';

interface ConversationRowProps {
  conversation: ConversationSummary;
  to: LinkProps['to'];
}

export function ConversationRow({ conversation, to }: ConversationRowProps) {
  const { box, subject, otherName, listing, preview, isAwaitingReply } = conversation;
  const isListingNamed = !listing || subject.includes(listing.title);
  return (
    <InboxRow
      picture={<Avatar name={otherName} size={40} />}
      title={<Link to={to}>{subject}</Link>}
      at={conversation.lastMessageAt}
      isNew={conversation.isNew}
      isSample={conversation.isSample}
      badge={
        conversation.hasOtherLeft ? (
          <Badge>Account closed</Badge>
        ) : (
          isAwaitingReply && (
            <Badge tone="info">{box === 'sent' ? 'Awaiting reply' : 'Needs a reply'}</Badge>
          )
        )
      }
    >
      <RowLine>
        <strong>{otherName}</strong>
        {!isListingNamed && ` · ${listing.title}`}
      </RowLine>
      <RowLine>{preview}</RowLine>
    </InboxRow>
  );
}
