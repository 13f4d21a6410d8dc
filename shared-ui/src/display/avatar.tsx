import { clsx } from 'clsx';
import { useState } from 'react';
import styles from './avatar.module.css';
import { initialsOf } from './initials';

interface AvatarProps {
  name: string;
  src?: string | null;
  /** In pixels. */
  size?: number;
  className?: string;
}

/** A portrait, or initials without one. Screen readers skip it, so put the name beside it. */
export function Avatar({ name, src, size = 44, className }: AvatarProps) {
  const [brokenSource, setBrokenSource] = useState<string>();
  return (
    <span
      aria-hidden
      className={clsx(styles.avatar, className)}
      style={{ width: size, height: size, fontSize: size * 0.38 }}
    >
      {src && src !== brokenSource ? (
        <img
          loading="lazy"
          src={src}
          alt=""
          className={styles.image}
          onError={() => setBrokenSource(src)}
        />
      ) : (
        initialsOf(name)
      )}
    </span>
  );
}
