import { clsx } from 'clsx';
import styles from './kente-band.module.css';

/** The site's one ornament: a thin woven strip. */
export function KenteBand({ className }: { className?: string }) {
  return <div aria-hidden className={clsx(styles.band, className)} />;
}
