import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import styles from './card.module.css';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'article' | 'section' | 'aside' | 'li';
  /** No padding, for a picture that runs to the edges. */
  flush?: boolean;
  /** Lifts on hover, for a card that is a link. */
  interactive?: boolean;
}

export function Card({ as: Tag = 'div', flush, interactive, className, ...native }: CardProps) {
  return (
    <Tag
      {...native}
      className={clsx(
        styles.card,
        flush && styles.flush,
        interactive && styles.interactive,
        className,
      )}
    />
  );
}
