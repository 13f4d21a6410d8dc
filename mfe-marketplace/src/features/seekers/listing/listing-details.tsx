import { Slot } from '@efie/contract';
import { Container, Section } from '@efie/shared-ui';
import { useEffect } from 'react';
import { useCount } from '../../../shared/use-count';
import { ListingGrid } from '../cards/listing-grid';
import { titleOf } from '../../../shared/listing-wording';
import { ReportListingButton } from '../reports/report-listing-button';
import { Reviews } from '../reviews/reviews';
import { TopBar } from './actions/top-bar';
import { ContactBar } from './contact/contact-bar';
import { ContactCard } from './contact/contact-card';
import { Amenities } from './details/amenities';
import { Description } from './details/description';
import { ListingNotices } from './details/listing-notices';
import { MoveInCost } from './details/move-in-cost';
import { Overview } from './details/overview';
import { Specifications } from './details/specifications';
import { Gallery } from './gallery/gallery';
import { LandDetails } from './land/land-details';
import styles from './listing-layout.module.css';
import { Location } from './map/location';
import { Offers } from './offers/offers';
import { PriceInsights } from './price/price-insights';
import type { Listing } from '../../../shared/listing/types';
import { Videos } from './videos/videos';

export function ListingDetails({ listing }: { listing: Listing }) {
  const { id, price, city, land, similar } = listing;
  const isSale = listing.listingType === 'For Sale';
  const count = useCount();
  useEffect(() => count('opened', id), [count, id]);

  return (
    <>
      <Container className={styles.page}>
        <TopBar listing={listing} />
        <div className={styles.photos}>
          <Gallery photos={listing.photos} title={titleOf(listing)} />
        </div>
        <div className={styles.columns}>
          <div className={styles.main}>
            <Overview listing={listing} />
            <ListingNotices listing={listing} />
            <Offers listing={listing} />
            <Description text={listing.description} />
            {!isSale && <MoveInCost listing={listing} />}
            {land && <LandDetails listing={listing} land={land} />}
            <PriceInsights listing={listing} />
            {isSale && price !== null && (
              <Slot
                name="listing.finance@1"
                props={{ listingId: id, price, city: city?.name ?? null }}
              />
            )}
            <Amenities amenities={listing.amenities} />
            <Videos videos={listing.videos} poster={listing.image?.url} />
            <Specifications listing={listing} />
            <Location listing={listing} />
          </div>
          <div className={styles.aside}>
            <ContactCard listing={listing} />
            {listing.isPublic && <ReportListingButton listingId={id} />}
          </div>
          <Reviews listingId={id} />
        </div>
        {similar.length > 0 && (
          <Section title="Similar Properties" className={styles.similar}>
            <ListingGrid listings={similar} layout="strip" />
          </Section>
        )}
      </Container>
      <ContactBar listing={listing} />
    </>
  );
}
