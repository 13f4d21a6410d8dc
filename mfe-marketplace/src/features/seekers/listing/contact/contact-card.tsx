import { useHost } from '@efie/contract';
import { ButtonLink, Card, formatPhone, ui } from '@efie/shared-ui';
import { CalendarDays, Mail, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import { Link } from 'react-router-dom';
import { agencyPath, appointmentPath, contactPath, reservePath } from '../../../../shared/paths';
import { useCount } from '../../../../shared/use-count';
import { isOnMarket } from '../availability';
import type { Listing } from '../../../../shared/listing/types';
import { AskAvailability } from './ask-availability';
import styles from './contact-card.module.css';
import { contactLinks } from './contact-links';
import { Lister } from './lister';

export function ContactCard({ listing }: { listing: Listing }) {
  const count = useCount();
  const { config } = useHost();
  const { phone, email } = listing.contact ?? {};
  const links = contactLinks(listing, config.siteUrl);
  const subject = { property: listing.id };

  return (
    <Card as="section" aria-label="Contact Information" className={styles.card}>
      <h2>Contact Information</h2>
      <Lister listing={listing} />
      {listing.agency && (
        <p className={ui.note}>
          Agency: <Link to={agencyPath(listing.agency.id)}>{listing.agency.name}</Link>
        </p>
      )}
      <div className={ui.stack2}>
        {phone && links.call && (
          <ButtonLink
            href={links.call}
            onClick={() => count('calls', listing.id)}
            icon={Phone}
            block
          >
            Call {formatPhone(phone)}
          </ButtonLink>
        )}
        {links.whatsApp && (
          <ButtonLink
            href={links.whatsApp}
            onClick={() => count('whatsapps', listing.id)}
            target="_blank"
            icon={MessageCircle}
            variant="secondary"
            block
          >
            WhatsApp
          </ButtonLink>
        )}
        {listing.isPublic && (
          <ButtonLink to={contactPath(subject)} icon={MessageSquareText} variant="secondary" block>
            Send a message
          </ButtonLink>
        )}
        {isOnMarket(listing) && (
          <ButtonLink to={appointmentPath(subject)} icon={CalendarDays} variant="accent" block>
            Book a viewing
          </ButtonLink>
        )}
        {isOnMarket(listing) && <AskAvailability listingId={listing.id} />}
        {isOnMarket(listing) && !listing.reservedUntil && (
          <ButtonLink to={reservePath(listing.id)} variant="ghost" block>
            Ask to reserve
          </ButtonLink>
        )}
        {links.email && (
          <a href={links.email} className={styles.email}>
            <Mail size={18} aria-hidden />
            {email}
          </a>
        )}
        {!Object.values(links).some(Boolean) && (
          <p className={ui.note}>
            The lister has not published a phone number or an email address.
          </p>
        )}
      </div>
      <p className={styles.advice}>
        See the property and its documents before you pay an advance or a deposit.
      </p>
    </Card>
  );
}
