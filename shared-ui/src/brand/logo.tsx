import { clsx } from 'clsx';
import styles from './logo.module.css';

interface LogoProps {
  name: string;
  /** The site's own picture, whose file name ends in its size. */
  src?: string;
  /** For a deep green background. */
  inverse?: boolean;
  className?: string;
}

/** A house with a lit doorway, and the site's name. It scales with `font-size`. */
export function Logo({ name, src, inverse, className }: LogoProps) {
  const look = clsx(styles.logo, inverse && styles.inverse, className);
  if (src) {
    const [, width = 1, height = 1] = (/(\d+)x(\d+)\.png$/.exec(src) ?? []).map(Number);
    // A wide logo spells the name itself.
    const isWide = width >= height * 2;
    return (
      <span className={look}>
        <img
          src={src}
          alt={isWide ? name : ''}
          width={width}
          height={height}
          className={styles.own}
        />
        {!isWide && name}
      </span>
    );
  }
  return (
    <span className={look}>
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
