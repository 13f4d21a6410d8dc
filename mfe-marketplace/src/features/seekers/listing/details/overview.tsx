import { FactList, type Fact } from '@efie/shared-ui';
import {
  Bath,
  BedDouble,
  Building2,
  CalendarRange,
  HandCoins,
  LandPlot,
  MapPin,
  Ruler,
} from 'lucide-react';
import { describeFee } from '../../../../shared/costs/cost-facts';
import { formatDuration } from '../../../../shared/duration';
import { ListingBadges } from '../../../../shared/listing-badges';
import { ListingPrice } from '../../../../shared/listing-price';
import {
  areaOf,
  locationOf,
  orNotStated,
  plotOf,
  roomsOf,
  titleOf,
} from '../../../../shared/listing-wording';
import { ActionRow } from '../actions/action-row';
import type { Listing } from '../../../../shared/listing/types';
import { Assurances } from './assurances';
import styles from './overview.module.css';

function keyFacts(listing: Listing): Fact[] {
  const { beds, baths } = roomsOf(listing);
  const months = listing.terms.leaseTermMonths;
  const isSale = listing.listingType === 'For Sale';
  const termLabel = listing.listingType === 'For Rent' ? 'Tenancy' : 'Lease term';
  return [
    { label: 'Beds', value: orNotStated(beds), icon: BedDouble },
    { label: 'Baths', value: orNotStated(baths), icon: Bath },
    { label: 'Plot size', value: plotOf(listing), icon: LandPlot },
    { label: 'Area', value: areaOf(listing), icon: Ruler },
    { label: termLabel, value: months ? formatDuration(months) : null, icon: CalendarRange },
    { label: 'Commission', value: isSale && describeFee('commission', listing), icon: HandCoins },
    { label: 'Category', value: listing.category, icon: Building2 },
  ];
}

export function Overview({ listing }: { listing: Listing }) {
  return (
    <div className={styles.overview}>
      <h1 className={styles.title}>{titleOf(listing)}</h1>
      <div className={styles.badges}>
        <ListingBadges listing={listing} />
      </div>
      <p className={styles.location}>
        <MapPin size={18} aria-hidden />
        {locationOf(listing)}
      </p>
      <ListingPrice listing={listing} size="large" />
      <Assurances listing={listing} />
      <FactList facts={keyFacts(listing)} className={styles.facts} />
      <ActionRow listing={listing} />
    </div>
  );
}
