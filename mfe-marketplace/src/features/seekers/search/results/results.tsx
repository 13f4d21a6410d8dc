import { Pagination, VisuallyHidden } from '@efie/shared-ui';
import type { MouseEvent } from 'react';
import { ListingGridSkeleton } from '../../cards/listing-grid';
import { changedPath } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import { NoResults } from './no-results';
import { ResultList } from './result-list';
import styles from './results.module.css';

interface ResultsProps extends SearchView {
  /** Called when the visitor asks for other results with a control that will not stay in view. */
  onLeave: () => void;
  onPoint?: (listingId: number | undefined) => void;
}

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
          <div onClick={leaveOnLink}>
            <Pagination
              page={results.page}
              pageCount={results.pageCount}
              hrefFor={(page) => changedPath(controls.query, { page: String(page) })}
              className={styles.pagination}
            />
          </div>
        </>
      )}
    </div>
  );
}
