import { Container, Skeleton } from '@efie/shared-ui';
import { BannerExample } from './banner-example';
import { BannerLayout } from './banner-layout';
import banner from './banner.module.css';
import styles from './calculator-page.module.css';

export default function CalculatorOpening() {
  return (
    <>
      <BannerLayout action={<div className={banner.awaited} />}>
        <BannerExample blank />
      </BannerLayout>
      <Container className={styles.page}>
        <div className={styles.calculator}>
          <Skeleton className={styles.awaited} />
          <Skeleton className={styles.awaited} />
        </div>
      </Container>
    </>
  );
}
