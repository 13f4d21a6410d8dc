import { clsx } from 'clsx';
import styles from './spinner.module.css';

interface SpinnerProps {
  /** What a screen reader says. Empty when text beside the spinner already says it. */
  label?: string;
  size?: number;
  className?: string;
}

export function Spinner({ label = 'Loading', size = 24, className }: SpinnerProps) {
  const meaning = label ? { role: 'status', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <svg
      {...meaning}
      data-loading
      className={clsx(styles.spinner, className)}
      width={size}
      height={size}
    />
  );
}
