import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import styles from './records.module.css';

interface RecordsProps extends HTMLAttributes<HTMLElement> {
  as?: 'ul' | 'ol' | 'div';
}

/** A column of cards, for a list that needs none of `RecordList`'s searching and paging. */
export function Records({ as: Tag = 'ul', className, ...native }: RecordsProps) {
  return <Tag {...native} className={clsx(styles.records, className)} />;
}
