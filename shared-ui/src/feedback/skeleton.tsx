import { clsx } from 'clsx';
import { ratios, type Ratio } from '../display/ratio';
import styles from './skeleton.module.css';

interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  /** In place of a height. */
  ratio?: Ratio;
  className?: string;
}

/**
 * Holds the place of content that is loading, one line tall unless told otherwise. It is a drawing
 * because that takes any size without a style attribute, which the server's markup cannot have.
 */
export function Skeleton({ width = '100%', height = '1em', ratio, className }: SkeletonProps) {
  return (
    <svg
      aria-hidden
      data-loading
      width={width}
      height={ratio ? undefined : height}
      className={clsx(styles.skeleton, ratio && ratios[ratio], className)}
    />
  );
}
