import { ButtonLink, Card, Picture, Section, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { CardFacts } from '../../../shared/card/card-facts';
import { ListingBadges } from '../../../shared/listing-badges';
import { ListingPrice } from '../../../shared/listing-price';
import type { ListingSummary } from '../../../shared/listing-summary';
import { locationOf, titleOf } from '../../../shared/listing-wording';
import { contactPath, listingPath, tourPath } from '../../../shared/paths';
import styles from './similar-tours.module.css';

function SimilarTour({ listing }: { listing: ListingSummary }) {
  return (
    <Card as="article" flush interactive className={styles.card}>
      <Picture src={listing.image?.url} alt="" ratio="3 / 2" />
      <div className={styles.badges}>
        <ListingBadges listing={listing} />
      </div>
      <div className={styles.text}>
        <h3 className={styles.title}>
          <Link to={(listing.hasTour ? tourPath : listingPath)(listing.id)} className={ui.cardLink}>
            {titleOf(listing)}
          </Link>
        </h3>
        <ListingPrice listing={listing} />
        <CardFacts listing={listing} />
        <p className={styles.place}>{locationOf(listing)}</p>
        <ButtonLink
          to={contactPath({ property: listing.id })}
          aria-label={`Contact Agent about ${titleOf(listing)}`}
          variant="secondary"
          className={styles.contact}
        >
          Contact Agent
        </ButtonLink>
      </div>
    </Card>
  );
}

export function SimilarTours({ listings }: { listings: ListingSummary[] }) {
  if (listings.length === 0) return null;
  return (
    <Section title="Similar Properties">
      <ul className={styles.list}>
        {listings.map((listing) => (
          <li key={listing.id}>
            <SimilarTour listing={listing} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
