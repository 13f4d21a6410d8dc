import { Container, Skeleton, VisuallyHidden } from '@efie/shared-ui';
import styles from './page-skeleton.module.css';

export function PageSkeleton() {
  return (
    <Container role="status" className={styles.skeleton}>
      <VisuallyHidden>Loading the page</VisuallyHidden>
      <Skeleton width="min(24rem, 70%)" height="2.5rem" />
      <Skeleton width="min(36rem, 90%)" />
      <Skeleton height="20rem" />
    </Container>
  );
}
