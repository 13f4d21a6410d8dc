import { Slot } from '@efie/contract';
import { BottomBar, ButtonLink } from '@efie/shared-ui';
import { CalendarCheck } from 'lucide-react';
import { appointmentPath } from '../../../../shared/paths';
import type { Listing } from '../../../../shared/listing/types';
import { RentButton } from './rent-button';
import styles from './tour-actions.module.css';

/** Nothing can be bought, rented or visited unless it is on the market. */
export function TourActions({ listing }: { listing: Listing }) {
  const { id, price, status, isPublic } = listing;
  const isSale = listing.listingType === 'For Sale';
  if (!isPublic || status === 'Let' || status === 'Sold') return null;

  return (
    <BottomBar label="Next steps" className={styles.actions}>
      {isSale && price !== null && (
        <Slot name="listing.action@1" props={{ listingId: id, price }} />
      )}
      {!isSale && <RentButton listing={listing} />}
      <ButtonLink to={appointmentPath({ property: id })} icon={CalendarCheck}>
        Schedule Visit
      </ButtonLink>
    </BottomBar>
  );
}
