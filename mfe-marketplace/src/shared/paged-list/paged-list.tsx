import { Pagination } from '@efie/shared-ui';
import type { ComponentProps, ReactNode, RefObject } from 'react';
import styles from './paged-list.module.css';

interface PagedListProps {
  /** An empty place above the list, which takes the focus from a control that is about to go. */
  top: RefObject<HTMLDivElement | null>;
  paging?: { page: number; pageCount: number };
  /** For a list whose address holds more than its page. */
  hrefFor?: ComponentProps<typeof Pagination>['hrefFor'];
  isLoading: boolean;
  children: ReactNode;
}

export function PagedList({ top, paging, hrefFor, isLoading, children }: PagedListProps) {
  return (
    <div aria-busy={isLoading} className={styles.list}>
      <div ref={top} tabIndex={-1} className={styles.top} />
      {children}
      {paging && paging.pageCount > 1 && (
        <div onClick={({ target }) => (target as Element).closest('a') && top.current?.focus()}>
          <Pagination
            page={paging.page}
            pageCount={paging.pageCount}
            hrefFor={hrefFor ?? ((page) => `?page=${page}`)}
          />
        </div>
      )}
    </div>
  );
}
