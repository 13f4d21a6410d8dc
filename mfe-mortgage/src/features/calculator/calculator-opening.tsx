import { Container, Skeleton } from '@efie/shared-ui';
import { BannerFrame } from './banner-frame';
import styles from './calculator-page.module.css';

export default function CalculatorOpening() {
  return (
    <>
      <BannerFrame />
      <Container className={styles.page}>
        <div className={styles.calculator}>
          <Skeleton className={styles.awaited} />
          <Skeleton className={styles.awaited} />
        </div>
      </Container>
    </>
  );
}
