import { useHost } from '@efie/contract';
import { ButtonLink, Card, formatPhone } from '@efie/shared-ui';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { Listing } from '../types';
import styles from './contact-card.module.css';
import { contactLinks } from './contact-links';
import { Lister } from './lister';

export function ContactCard({ listing }: { listing: Listing }) {
  const { config } = useHost();
  const { phone, email } = listing.contact ?? {};
  const links = contactLinks(listing, config.siteUrl);

  return (
    <Card as="section" aria-label="Contact Information" className={styles.card}>
      <h2>Contact Information</h2>
      <Lister listing={listing} />
      <div className={styles.ways}>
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
        {links.email && (
          <a href={links.email} className={styles.email}>
            <Mail size={18} aria-hidden />
            {email}
          </a>
        )}
        {!Object.values(links).some(Boolean) && (
          <p>
            The lister has not published contact details. Ask {config.siteName} on{' '}
            <a href={`tel:${config.phone}`}>{formatPhone(config.phone)}</a>.
          </p>
        )}
      </div>
      <p className={styles.advice}>
        See the property and its documents before you pay an advance or a deposit.
      </p>
    </Card>
  );
}
