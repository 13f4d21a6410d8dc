import { useHost } from '@efie/contract';
import { ButtonLink, Card, formatPhone, ui } from '@efie/shared-ui';
import { CalendarDays, Mail, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import { appointmentPath, contactPath } from '../../../../shared/paths';
import { isOnMarket } from '../availability';
import type { Listing } from '../../../../shared/listing/types';
import styles from './contact-card.module.css';
import { contactLinks } from './contact-links';
import { Lister } from './lister';

export function ContactCard({ listing }: { listing: Listing }) {
  const { config } = useHost();
  const { phone, email } = listing.contact ?? {};
  const links = contactLinks(listing, config.siteUrl);
  const subject = { property: listing.id };

  return (
    <Card as="section" aria-label="Contact Information" className={styles.card}>
      <h2>Contact Information</h2>
      <Lister listing={listing} />
      <div className={ui.stack2}>
        {phone && links.call && (
          <ButtonLink href={links.call} icon={Phone} block>
            Call {formatPhone(phone)}
          </ButtonLink>
        )}
        {links.whatsApp && (
          <ButtonLink
            href={links.whatsApp}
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
