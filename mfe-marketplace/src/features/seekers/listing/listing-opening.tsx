import type { OpeningProps } from '@efie/contract';
import { Container, Picture, Skeleton } from '@efie/shared-ui';
import overview from './details/overview.module.css';
import gallery from './gallery/gallery.module.css';
import styles from './listing-layout.module.css';

export default function ListingOpening({ title, description, leadImage }: OpeningProps) {
  return (
    <Container className={styles.page}>
      <div className={styles.top} />
      <div className={styles.photos}>
        <div data-tiles={5} className={gallery.gallery}>
          <div className={gallery.tile}>
            <Picture src={leadImage} alt="" priority className={gallery.picture} />
          </div>
          {[2, 3, 4, 5].map((place) => (
            <div key={place} className={gallery.tile}>
              <Skeleton className={gallery.picture} />
            </div>
          ))}
        </div>
      </div>
      <div className={styles.columns}>
        <div className={overview.overview}>
          <Skeleton className={overview.awaitedBadges} />
          <h1 className={overview.title}>{title}</h1>
          <p>{description}</p>
        </div>
      </div>
    </Container>
  );
}
