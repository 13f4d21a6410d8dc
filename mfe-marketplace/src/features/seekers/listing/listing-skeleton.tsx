import { Container, Skeleton, VisuallyHidden } from '@efie/shared-ui';
import styles from './listing-layout.module.css';

export function ListingSkeleton() {
  return (
    <Container className={styles.page}>
      <VisuallyHidden as="h1">Property details</VisuallyHidden>
      <div className={styles.top}>
        <p role="status" className={styles.loading}>
          Loading property details...
        </p>
      </div>
      <div className={styles.photos}>
        <Skeleton height="100%" />
      </div>
      <div className={styles.columns}>
        <div className={styles.main}>
          <Skeleton width="80%" height={36} />
          <Skeleton width="40%" />
          <Skeleton width="55%" height={36} />
          <Skeleton height={160} />
        </div>
        <Skeleton height={280} />
      </div>
    </Container>
  );
}
