import { SearchX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { EmptyState, type EmptyStateProps } from '../feedback/empty-state';
import { ErrorState } from '../feedback/error-state';
import { Skeleton } from '../feedback/skeleton';
import { pluralise } from '../format/number';
import { Pagination } from '../navigation/pagination';
import styles from './records.module.css';
import type { ListAddress } from './use-list-address';

export interface RecordPage<Item> {
  total: number;
  page: number;
  pageCount: number;
  items: Item[];
}

interface RecordListProps<Item> {
  address: ListAddress;
  /** The result of an RTK Query hook fits. */
  result: { currentData?: RecordPage<Item>; isError: boolean; refetch: () => unknown };
  /** Such as "user", for the count. */
  noun?: string;
  empty?: Pick<EmptyStateProps, 'icon' | 'title' | 'text'>;
  /** Gives a keyed `RecordCard`. */
  children: (item: Item) => ReactNode;
}

const noMatch = { icon: SearchX, title: 'Nothing matches', text: 'Try fewer or other words.' };

/** A page of cards, with its loading, empty and error states. */
export function RecordList<Item>({
  address,
  result,
  noun,
  empty,
  children,
}: RecordListProps<Item>) {
  const { currentData: found, isError, refetch } = result;
  const region = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);

  // Deciding on a card often removes it, and the keyboard's place would go with it.
  useEffect(() => {
    const isLost = hadFocus.current && document.activeElement === document.body;
    if (isLost) region.current?.focus({ preventScroll: true });
  }, [found]);

  return (
    <div
      ref={region}
      tabIndex={-1}
      className={styles.records}
      onFocus={() => (hadFocus.current = true)}
    >
      {noun && (
        <p role="status" className={styles.count}>
          {found && found.total > 0 && pluralise(found.total, noun)}
        </p>
      )}
      {!found && isError && <ErrorState headingLevel={3} onRetry={refetch} />}
      {!found && !isError && [0, 1, 2].map((key) => <Skeleton key={key} height="7rem" />)}
      {empty && found?.total === 0 && (
        <EmptyState headingLevel={3} {...(address.query.search ? noMatch : empty)} />
      )}
      {found && found.total > 0 && (
        <>
          <ul className={styles.records}>{found.items.map((item) => children(item))}</ul>
          <Pagination
            page={found.page}
            pageCount={found.pageCount}
            hrefFor={(page) => address.addressWith('page', page)}
          />
        </>
      )}
    </div>
  );
}
