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
  const common = { width: size, height: size, className: clsx(styles.avatar, className) };
  if (src && src !== brokenSource) {
    return <img {...common} loading="lazy" src={src} alt="" onError={() => setBrokenSource(src)} />;
  }
  return (
    <svg {...common} aria-hidden viewBox="-50 -50 100 100">
      <text y="14">{initialsOf(name)}</text>
    </svg>
  );
}
