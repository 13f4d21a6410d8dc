import { Badge, ButtonLink, EmptyState, Pagination } from '@efie/shared-ui';
import { TrendingDown, type LucideIcon } from 'lucide-react';
import { useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListingGrid, ListingGridSkeleton } from '../../shared/card/listing-grid';
import { countProperties } from '../../shared/listing-wording';
import { searchPath } from '../../shared/paths';
import { PropertiesError } from '../../shared/properties-error';
import { useShortlistPageQuery } from './get-shortlist-page';
import type { ListName } from './lists';
import styles from './shortlist.module.css';
import { UnlistedNotice } from './unlisted-notice';
import { useLiveShortlist } from './use-live-shortlist';
import { ShownListContext } from './use-shortlist-change';

interface ShortlistProps {
  list: ListName;
  empty: { icon: LucideIcon; title: string; text: string };
  removalFailed: string;
}

const priceDrop = ({ formerPrice }: { formerPrice: string | null }) =>
  formerPrice && (
    <Badge tone="success" icon={TrendingDown} className={styles.drop}>
      Down from {formerPrice}
    </Badge>
  );

export function Shortlist({ list, empty, removalFailed }: ShortlistProps) {
  const [query] = useSearchParams();
  const page = Number(/^\d{1,4}$/.exec(query.get('page') ?? '') ?? 1);
  const { currentData, error, isFetching, refetch } = useShortlistPageQuery({ list, page });
  const top = useRef<HTMLDivElement>(null);
  useLiveShortlist(list, currentData?.rowIds);

  const onRemoved = () => top.current?.focus({ preventScroll: true });

  function content() {
    if (error && !isFetching) return <PropertiesError error={error} onRetry={refetch} />;
    if (!currentData) return <ListingGridSkeleton count={3} />;
    if (currentData.total === 0) {
      const browse = <ButtonLink to={searchPath()}>Browse properties</ButtonLink>;
      return <EmptyState {...empty} action={browse} />;
    }
    return (
      <>
        <h2 className={styles.count}>{countProperties(currentData.total)}</h2>
        <ListingGrid listings={currentData.listings} noteFor={priceDrop} leadsPage />
        <div onClick={({ target }) => (target as Element).closest('a') && top.current?.focus()}>
          <Pagination
            page={currentData.page}
            pageCount={currentData.pageCount}
            hrefFor={(other) => `?page=${other}`}
          />
        </div>
      </>
    );
  }

  return (
    <ShownListContext value={{ list, removalFailed, onRemoved }}>
      <div aria-busy={!currentData && isFetching} className={styles.list}>
        <div ref={top} tabIndex={-1} className={styles.top} />
        <UnlistedNotice list={list} ids={currentData?.unlistedIds ?? []} />
        {content()}
      </div>
    </ShownListContext>
  );
}
