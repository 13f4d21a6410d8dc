import { Pagination, VisuallyHidden } from '@efie/shared-ui';
import type { MouseEvent } from 'react';
import { ListingGridSkeleton } from '../../cards/listing-grid';
import { mayBeRounded } from '../../../../shared/listing-wording';
import { changedPath } from '../../../../shared/search/search-query';
import type { SearchResults } from '../../../../shared/search/types';
import type { SearchView } from '../search-view';
import { NoResults } from './no-results';
import { ResultList } from './result-list';
import styles from './results.module.css';

interface ResultsProps extends SearchView {
  /** Called when the visitor asks for other results with a control that will not stay in view. */
  onLeave: () => void;
  onPoint?: (listingId: number | undefined) => void;
}

/** The pages end after 10,000 listings, however many match. */
const isCutShort = ({ page, pageCount, pageSize, listings, total }: SearchResults) =>
  page === pageCount &&
  listings.length === pageSize &&
  total >= 10_000 &&
  total !== page * pageSize;

export function Results({ controls, results, isStale, onLeave, onPoint }: ResultsProps) {
  if (!results) return <ListingGridSkeleton count={6} />;

  function leaveOnLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a')) onLeave();
  }

  return (
    <div aria-busy={isStale} className={styles.results}>
      {results.total === 0 ? (
        <NoResults controls={controls} results={results} isStale={isStale} onLeave={onLeave} />
      ) : (
        <>
          <VisuallyHidden as="h2">Results</VisuallyHidden>
          <ResultList listings={results.listings} rate={results.filters.rate} onPoint={onPoint} />
          {isCutShort(results) && (
            <p className={styles.end}>
              The list ends here. Add a place or a price to see the others.
            </p>
          )}
          <div onClick={leaveOnLink}>
            <Pagination
              page={results.page}
              pageCount={results.pageCount}
              isOpenEnded={
                mayBeRounded(results.total) &&
                results.page < results.pageCount &&
                results.total < 10_000
              }
              hrefFor={(page) => changedPath(controls.query, { page: String(page) })}
              className={styles.pagination}
            />
          </div>
        </>
      )}
    </div>
  );
}
