import { useHost } from '@efie/contract';
import { BottomBar, ButtonLink } from '@efie/shared-ui';
import { CalendarDays, MessageCircle, Phone } from 'lucide-react';
import { appointmentPath } from '../../../../shared/paths';
import { useCount } from '../../../../shared/use-count';
import { isOnMarket } from '../availability';
import type { Listing } from '../../../../shared/listing/types';
import styles from './contact-bar.module.css';
import { contactLinks } from './contact-links';

/** Keeps the lister a thumb away wherever the contact card is not beside the details. */
export function ContactBar({ listing }: { listing: Listing }) {
  const count = useCount();
  const { call, whatsApp } = contactLinks(listing, useHost().config.siteUrl);

  const canBook = isOnMarket(listing);
  if (!(call ?? whatsApp ?? canBook)) return null;

  return (
    <BottomBar label="Contact the lister" className={styles.bar}>
      {call && (
        <ButtonLink href={call} onClick={() => count('calls', listing.id)} icon={Phone}>
          Call
        </ButtonLink>
      )}
      {whatsApp && (
        <ButtonLink
          href={whatsApp}
          onClick={() => count('whatsapps', listing.id)}
          target="_blank"
          icon={MessageCircle}
          variant="secondary"
        >
          WhatsApp
        </ButtonLink>
      )}
      {canBook && (
        <ButtonLink
          to={appointmentPath({ property: listing.id })}
          icon={CalendarDays}
          variant="accent"
        >
          Book
        </ButtonLink>
      )}
    </BottomBar>
  );
}
