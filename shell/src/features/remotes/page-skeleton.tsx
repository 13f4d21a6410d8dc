import { Container, NeedsScript, Skeleton, VisuallyHidden } from '@efie/shared-ui';
import styles from './page-skeleton.module.css';

export function PageSkeleton() {
  return (
    <Container role="status" className={styles.skeleton}>
      <NeedsScript what="This page" />
      <VisuallyHidden>Loading the page</VisuallyHidden>
      <Skeleton width="40%" height="2.5rem" />
      <Skeleton width="65%" />
      <Skeleton height="20rem" />
    </Container>
  );
}
