import { clsx } from 'clsx';
import { House } from 'lucide-react';
import { useState } from 'react';
import styles from './picture.module.css';

interface PictureProps {
  src: string | null | undefined;
  /** Empty when the text beside the picture already says what it shows. */
  alt: string;
  srcSet?: string;
  sizes?: string;
  /** A CSS aspect ratio; 4 / 3 unless given here or by `className`. */
  ratio?: string;
  /** For the picture at the top of a page: loads at once, ahead of the others. */
  priority?: boolean;
  className?: string;
}

export function Picture({ src, alt, srcSet, sizes, ratio, priority, className }: PictureProps) {
  const [brokenSource, setBrokenSource] = useState<string>();
  return (
    <div className={clsx(styles.frame, className)} style={{ aspectRatio: ratio }}>
      {src && src !== brokenSource ? (
        <img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          decoding="async"
          sizes={sizes}
          srcSet={srcSet}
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
