import { clsx } from 'clsx';
import styles from './skeleton.module.css';

interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  /** A CSS aspect ratio, such as "4 / 3", in place of a height. */
  ratio?: string;
  className?: string;
}

/** Holds the place of content that is loading. One line of text tall unless told otherwise. */
export function Skeleton({ width, height, ratio, className }: SkeletonProps) {
  return (
    <span
      aria-hidden
      data-loading
      className={clsx(styles.skeleton, !ratio && styles.line, className)}
      style={{ width, height, aspectRatio: ratio }}
    />
  );
}
