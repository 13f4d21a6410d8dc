import type { MouseEvent } from 'react';
import { mainId } from '../../main-id';
import styles from './skip-link.module.css';

function skip(event: MouseEvent) {
  // Following the link would add a history entry that Back then has to undo.
  event.preventDefault();
  document.getElementById(mainId)?.focus();
}

export function SkipLink() {
  return (
    <a href={`#${mainId}`} onClick={skip} className={styles.skip}>
      Skip to content
    </a>
  );
}
