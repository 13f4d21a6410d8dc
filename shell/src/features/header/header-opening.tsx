import type { OpeningProps } from '@efie/contract';
import { Container, Logo } from '@efie/shared-ui';
import styles from './header.module.css';

export default function HeaderOpening({ siteName }: OpeningProps) {
  return (
    <div className={styles.header}>
      <div className={styles.strip}>
        <Container className={styles.contact} />
      </div>
      <div className={styles.bar}>
        <Container className={styles.row}>
          <span className={styles.logo}>
            <Logo name={siteName} />
          </span>
        </Container>
      </div>
    </div>
  );
}
