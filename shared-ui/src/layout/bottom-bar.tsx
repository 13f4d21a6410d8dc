import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './bottom-bar.module.css';

interface BottomBarProps {
  label: string;
  /** For the row inside the bar. */
  className?: string;
  children: ReactNode;
}

/** A page's row of actions along the bottom of the screen. The shell keeps the page clear of it. */
export function BottomBar({ label, className, children }: BottomBarProps) {
  return (
    <div role="group" aria-label={label} data-bottom-bar className={styles.bar}>
      <div className={clsx(styles.row, className)}>{children}</div>
    </div>
  );
}
