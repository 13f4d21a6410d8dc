import { useHost } from '@efie/contract';
import { ButtonLink, CallButtons, formatPhone, SampleBadge, ui } from '@efie/shared-ui';
import { Contact, House, UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { Conversation } from '../types';
import styles from './conversation.module.css';

export function ConversationHeader({ conversation }: { conversation: Conversation }) {
  const { link } = useHost();
  const { subject, otherName, senderEmail, senderPhone, box, listing, isSample } = conversation;
  const listingPage = listing?.id ? link('marketplace.listing@1', { id: listing.id }) : undefined;
  return (
    <div className={ui.stack2}>
      <h2 className={styles.subject}>
        {subject} {isSample && <SampleBadge />}
      </h2>
      <p className={styles.fact}>
        <UserRound size={16} aria-hidden />
        {[otherName, senderEmail, senderPhone && formatPhone(senderPhone)]
          .filter(Boolean)
          .join(' · ')}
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
      {(senderPhone ?? box === 'received') && (
        <div className={ui.row2}>
          {senderPhone && <CallButtons name={otherName} phone={senderPhone} />}
          {box === 'received' && (
            <ButtonLink to="/dashboard/leads" size="small" variant="ghost" icon={Contact}>
              Follow up in Leads
            </ButtonLink>
          )}
        </div>
      )}
    </div>
  );
}
