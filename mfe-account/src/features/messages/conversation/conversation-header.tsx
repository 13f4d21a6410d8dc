import { useHost } from '@efie/contract';
import { SampleBadge, ui } from '@efie/shared-ui';
import { House, UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { Conversation } from '../types';
import styles from './conversation.module.css';

export function ConversationHeader({ conversation }: { conversation: Conversation }) {
  const { link } = useHost();
  const { subject, otherName, senderEmail, listing, isSample } = conversation;
  const listingPage = listing?.id ? link('marketplace.listing@1', { id: listing.id }) : undefined;
  return (
    <div className={ui.stack2}>
      <h2 className={styles.subject}>
        {subject} {isSample && <SampleBadge />}
      </h2>
      <p className={styles.fact}>
        <UserRound size={16} aria-hidden />
        {senderEmail ? `${otherName} · ${senderEmail}` : otherName}
      </p>
      {listing && (
        <p className={styles.fact}>
          <House size={16} aria-hidden />
          <span>
            {listingPage ? <Link to={listingPage}>{listing.title}</Link> : listing.title}
            {listing.location && ` · ${listing.location}`}
          </span>
        </p>
      )}
    </div>
  );
}
