import { HeroFrame } from './hero-frame';
import styles from './hero.module.css';

export default function HomeOpening() {
  return (
    <HeroFrame>
      <div className={styles.awaited} />
      <div className={styles.awaitedShortcuts} />
    </HeroFrame>
  );
}
