import { Breadcrumbs, Container } from '@efie/shared-ui';
import { titleOf } from '../../../shared/listing-wording';
import { searchPath } from '../../../shared/paths';
import { ListingNotices } from '../listing/details/listing-notices';
import { Videos } from '../listing/videos/videos';
import { Reviews } from '../reviews/reviews';
import { TourActions } from './actions/tour-actions';
import { SimilarTours } from './similar-tours';
import styles from './tour-details.module.css';
import { TourGallery } from './tour-gallery';
import { TourHeading } from './tour-heading';
import type { Tour } from './types';
import { TourViewer } from './viewer/tour-viewer';

export function TourDetails({ tour }: { tour: Tour }) {
  const trail = [
    { label: 'Home', to: '/' },
    { label: 'Properties', to: searchPath() },
    { label: titleOf(tour) },
  ];

  return (
    <Container className={styles.page}>
      <div>
        <Breadcrumbs items={trail} />
        <TourHeading listing={tour} />
      </div>
      {tour.rooms.length > 0 ? <TourViewer rooms={tour.rooms} /> : <TourGallery listing={tour} />}
      <TourActions listing={tour} />
      <ListingNotices listing={tour} />
      <div className={styles.narrow}>
        <Videos videos={tour.videos} poster={tour.image?.url} />
        <Reviews listingId={tour.id} />
      </div>
      <SimilarTours listings={tour.similar} />
    </Container>
  );
}
