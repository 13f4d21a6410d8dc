import { clsx } from 'clsx';
import { House } from 'lucide-react';
import { useState } from 'react';
import styles from './picture.module.css';
import { ratios, type Ratio } from './ratio';

interface PictureProps {
  src: string | null | undefined;
  /** Empty when the text beside the picture already says what it shows. */
  alt: string;
  /** A larger copy, for a screen wider than a phone's. */
  wideSrc?: string;
  /** 4 / 3 unless given here or by `className`. */
  ratio?: Ratio;
  /** For the picture at the top of a page: loads at once, ahead of the others. */
  priority?: boolean;
  className?: string;
}

export function Picture({ src, alt, wideSrc, ratio, priority, className }: PictureProps) {
  const [brokenSource, setBrokenSource] = useState<string>();
  return (
    <div className={clsx(styles.frame, ratio && ratios[ratio], className)}>
      {src && src !== brokenSource ? (
        <img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          decoding="async"
          // The widths only choose between the two, whatever the density of the screen.
          sizes={wideSrc && '(width >= 48rem) 1600px, 160px'}
          srcSet={wideSrc && `${src} 640w, ${wideSrc} 1600w`}
          src={src}
          alt={alt}
          className={styles.image}
          onError={() => setBrokenSource(src)}
        />
      ) : (
        <div
          {...(alt
            ? { role: 'img', 'aria-label': `${alt} (no picture)` }
            : { 'aria-hidden': true })}
          className={styles.placeholder}
        >
          <House size={36} strokeWidth={1.25} aria-hidden />
          <span className={styles.caption}>No picture</span>
        </div>
      )}
    </div>
  );
}
