import { IconButton, useMediaQuery, useScrolledPast } from '@efie/shared-ui';
import { ArrowUp } from 'lucide-react';
import { mainId } from '../../main-id';
import styles from './back-to-top.module.css';

const shownAfterPixels = 300;

export function BackToTop() {
  const shown = useScrolledPast(shownAfterPixels);
  const calm = useMediaQuery('(prefers-reduced-motion: reduce)');
  if (!shown) return null;

  function goUp() {
    // The button is about to disappear, and the keyboard's place would go with it.
    document.getElementById(mainId)?.focus({ preventScroll: true });
    window.scrollTo({ top: 0, behavior: calm ? 'instant' : 'smooth' });
  }

  return (
    <IconButton
      label="Back to top"
      icon={ArrowUp}
      variant="secondary"
      onClick={goUp}
      className={styles.button}
    />
  );
}
