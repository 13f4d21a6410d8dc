import { Container, PageHeader, Skeleton } from '@efie/shared-ui';
import styles from './contact-page.module.css';
import { replyPromise } from './contact-topic';

export function ContactSkeleton() {
  return (
    <Container className={styles.page} aria-busy>
      <PageHeader title="Contact" lead={replyPromise} />
      <div className={styles.columns}>
        <Skeleton height="12rem" className={styles.aside} />
        <Skeleton height="32rem" />
      </div>
    </Container>
  );
}
