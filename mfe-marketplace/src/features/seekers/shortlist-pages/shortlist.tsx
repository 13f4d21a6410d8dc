import { Badge, ButtonLink, EmptyState } from '@efie/shared-ui';
import { TrendingDown } from 'lucide-react';
import { useRef } from 'react';
import { ListingGrid, ListingGridSkeleton } from '../cards/listing-grid';
import { countProperties } from '../../../shared/listing-wording';
import { PagedList } from '../../../shared/paged-list/paged-list';
import { usePageNumber } from '../../../shared/paged-list/use-page-number';
import { searchPath } from '../../../shared/paths';
import { useShortlistPageQuery } from './get-shortlist-page';
import { listWording } from '../shortlist/list-wording';
import type { ListName } from '../shortlist/lists';
import { ShortlistError } from '../../../shared/list-error';
import styles from './shortlist.module.css';
import { UnlistedNotice } from './unlisted-notice';
import { ShownListContext } from '../shortlist/use-shortlist-change';

const priceDrop = ({ formerPrice }: { formerPrice: string | null }) =>
  formerPrice && (
    <Badge tone="success" icon={TrendingDown} className={styles.drop}>
      Down from {formerPrice}
    </Badge>
  );

/** `headingLevel` is 2 on a page of its own, and 3 under a tab's heading. */
export function Shortlist({ list, headingLevel }: { list: ListName; headingLevel: 2 | 3 }) {
  const { icon, empty, removalFailed } = listWording[list];
  const { currentData, error, isFetching, refetch } = useShortlistPageQuery({
    list,
    page: usePageNumber(),
  });
  const top = useRef<HTMLDivElement>(null);
  const onRemoved = () => top.current?.focus({ preventScroll: true });
  const Count = headingLevel === 2 ? 'h2' : 'p';

  function content() {
    if (!currentData) {
      if (error) return <ShortlistError headingLevel={headingLevel} onRetry={refetch} />;
      return <ListingGridSkeleton count={3} />;
    }
    if (currentData.total === 0) {
      const browse = <ButtonLink to={searchPath()}>Browse properties</ButtonLink>;
      return <EmptyState {...empty} icon={icon} headingLevel={headingLevel} action={browse} />;
    }
    return (
      <>
        <Count className={styles.count}>{countProperties(currentData.total)}</Count>
        <ListingGrid listings={currentData.listings} noteFor={priceDrop} leadsPage />
      </>
    );
  }

  return (
    <ShownListContext value={{ list, removalFailed, onRemoved }}>
      <PagedList top={top} paging={currentData} isLoading={!currentData && isFetching}>
        <UnlistedNotice list={list} ids={currentData?.unlistedIds ?? []} />
        {content()}
      </PagedList>
    </ShownListContext>
  );
}
