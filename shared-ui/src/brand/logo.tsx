import { clsx } from 'clsx';
import styles from './logo.module.css';

interface LogoProps {
  name: string;
  /** For a deep green background. */
  inverse?: boolean;
  className?: string;
}

/** A house with a lit doorway, and the site's name. It scales with `font-size`. */
export function Logo({ name, inverse, className }: LogoProps) {
  return (
    <span className={clsx(styles.logo, inverse && styles.inverse, className)}>
      <svg viewBox="0 0 32 32" aria-hidden className={styles.mark}>
        <path
          fill="currentColor"
          d="M14.1 1.7a3 3 0 0 1 3.8 0l12 10A3 3 0 0 1 31 14v14a3 3 0 0 1-3 3H4a3 3 0 0 1-3-3V14a3 3 0 0 1 1.1-2.3z"
        />
        <path className={styles.door} d="M10.5 31V20.5a5.5 5.5 0 0 1 11 0V31z" />
      </svg>
      {name}
    </span>
  );
}
