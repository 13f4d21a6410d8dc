import { Container } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './hero.module.css';
import illustration from './hero.svg';

/** The hero without its controls, which the opening cannot have. */
export function HeroLayout({ children }: { children: ReactNode }) {
  return (
    <div className={styles.hero}>
      <Container className={styles.content}>
        <div className={styles.panel}>
          <h1 className={styles.title}>
            Find your place <span>in Ghana</span>
          </h1>
          <p className={styles.lead}>
            Homes, rooms, shops and land to buy, rent or lease, with prices in cedis.
          </p>
          {children}
        </div>
      </Container>
      <img src={illustration} alt="" className={styles.illustration} />
    </div>
  );
}
