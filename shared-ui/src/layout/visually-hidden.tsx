import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import styles from './visually-hidden.module.css';

interface VisuallyHiddenProps extends HTMLAttributes<HTMLElement> {
  as?: 'span' | 'div' | 'p' | 'h1' | 'h2' | 'h3';
}

export function VisuallyHidden({ as: Tag = 'span', className, ...native }: VisuallyHiddenProps) {
  return <Tag {...native} className={clsx(styles.hidden, className)} />;
}
