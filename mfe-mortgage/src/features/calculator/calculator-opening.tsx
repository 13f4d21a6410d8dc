import { Container, Skeleton } from '@efie/shared-ui';
import { BannerExample } from './banner-example';
import { BannerFrame } from './banner-frame';
import banner from './banner.module.css';
import styles from './calculator-page.module.css';

export default function CalculatorOpening() {
  return (
    <>
      <BannerFrame action={<div className={banner.awaited} />}>
        <BannerExample blank />
      </BannerFrame>
      <Container className={styles.page}>
        <div className={styles.calculator}>
          <Skeleton className={styles.awaited} />
          <Skeleton className={styles.awaited} />
        </div>
      </Container>
    </>
  );
}
