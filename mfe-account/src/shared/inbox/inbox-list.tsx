import type { RecordPage } from '@efie/shared-ui';
import { Card, ErrorState, Pagination, Skeleton, ui, VisuallyHidden } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './inbox.module.css';
import { useInboxAddress } from './use-inbox-address';

interface InboxListProps<Item> {
  label: string;
  query: { currentData?: RecordPage<Item>; isError: boolean; refetch: () => unknown };
  failure: string;
  empty: ReactNode;
  /** Gives an item's `InboxRow`, with a key. */
  children: (item: Item) => ReactNode;
}

export function InboxRows({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Card flush>
      <ul aria-label={label} className={ui.stack0}>
        {children}
      </ul>
    </Card>
  );
}

export function InboxLoading() {
  return (
    <div role="status" className={ui.stack2}>
      <VisuallyHidden>Loading</VisuallyHidden>
      <Skeleton height="5rem" />
      <Skeleton height="5rem" />
      <Skeleton height="5rem" />
    </div>
  );
}

export function InboxList<Item>({ label, query, failure, empty, children }: InboxListProps<Item>) {
  const { changed } = useInboxAddress();
  const { currentData: list, isError, refetch } = query;

  if (!list && isError) return <ErrorState title={failure} headingLevel={3} onRetry={refetch} />;
  if (!list) return <InboxLoading />;
  if (list.items.length === 0) return empty;
  return (
    <>
      <InboxRows label={label}>{list.items.map(children)}</InboxRows>
      <Pagination
        page={list.page}
        pageCount={list.pageCount}
        hrefFor={(page) => changed({ page })}
        className={styles.pages}
      />
    </>
  );
}
