import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { pageWindow } from './page-window';
import styles from './pagination.module.css';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageCount: number;
  /** There may be more pages than that. */
  isOpenEnded?: boolean;
  hrefFor: (page: number) => LinkProps['to'];
  className?: string;
}

export function Pagination({ page, pageCount, isOpenEnded, hrefFor, className }: PaginationProps) {
  if (pageCount <= 1) return null;

  function step(target: number, rel: 'prev' | 'next', label: string, icon: ReactNode) {
    return target >= 1 && target <= pageCount ? (
      <Link to={hrefFor(target)} rel={rel} aria-label={label} className={styles.step}>
        {icon}
      </Link>
    ) : (
      <span aria-hidden className={clsx(styles.step, styles.unavailable)}>
        {icon}
      </span>
    );
  }

  return (
    <nav aria-label="Pagination" className={clsx(styles.pagination, className)}>
      {step(Math.min(page - 1, pageCount), 'prev', 'Previous page', <ChevronLeft size={20} />)}
      <p className={styles.position}>
        Page {page} of {isOpenEnded ? `${pageCount}+` : pageCount}
      </p>
      <ol className={styles.pages}>
        {pageWindow(page, pageCount).map((entry, index) =>
          entry === 'gap' ? (
            <li key={`gap-${index}`} aria-hidden className={styles.gap}>
              …
            </li>
          ) : (
            <li key={entry}>
              <Link
                to={hrefFor(entry)}
                aria-label={`Page ${entry}`}
                aria-current={entry === page ? 'page' : undefined}
                className={styles.page}
              >
                {entry}
              </Link>
            </li>
          ),
        )}
      </ol>
      {step(page + 1, 'next', 'Next page', <ChevronRight size={20} />)}
    </nav>
  );
}
