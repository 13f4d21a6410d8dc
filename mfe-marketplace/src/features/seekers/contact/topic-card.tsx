import { Avatar, Card, Picture, SampleBadge, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { ListingPrice } from '../../../shared/listing-price';
import { locationOf, titleOf } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import styles from './topic-card.module.css';
import type { ContactTopic } from './types';

export function TopicCard({ listing, agent }: ContactTopic) {
  return (
    <Card as="section" aria-label="About this enquiry" className={ui.stack3}>
      {listing && (
        <div className={styles.listing}>
          <Picture src={listing.image?.url} alt="" className={styles.picture} priority />
          <div className={styles.text}>
            <Link to={listingPath(listing.id)} className={`${ui.cardLink} ${styles.title}`}>
              {titleOf(listing)}
            </Link>
            <p className={ui.note}>{locationOf(listing)}</p>
            <ListingPrice listing={listing} />
            {listing.isSample && <SampleBadge />}
          </div>
        </div>
      )}
      {agent && (
        <div className={styles.agent}>
          <Avatar name={agent.name} src={agent.imageUrl} />
          <div className={styles.text}>
            <strong>{agent.name}</strong>
            {agent.title && <p className={ui.note}>{agent.title}</p>}
          </div>
        </div>
      )}
    </Card>
  );
}
