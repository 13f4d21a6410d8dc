import { HeroLayout } from './hero-layout';
import styles from './hero.module.css';

export default function HomeOpening() {
  return (
    <HeroLayout>
      <div className={styles.awaited} />
      <div className={styles.awaitedShortcuts} />
    </HeroLayout>
  );
}
