import { usePageTitle } from '@efie/contract';
import { Container, useMediaQuery } from '@efie/shared-ui';
import { useState } from 'react';
import { PropertiesError } from '../../shared/properties-error';
import { SearchForm } from '../../shared/search-form';
import { withStore } from '../../with-store';
import { CompareTray } from '../compare/compare-tray';
import { SaveSearchButton } from '../saved-searches/save-search-button';
import { FilterChips } from './filters/filter-chips';
import { FilterSheet } from './filters/filter-sheet';
import { FilterSidebar } from './filters/filter-sidebar';
import { useSearchPageQuery } from './get-search-page';
import { ResultsMap } from './map/results-map';
import { ViewSwitch } from './map/view-switch';
import { ResultCount } from './results/result-count';
import { Results } from './results/results';
import { SortSelect } from './results/sort-select';
import { useResultsTop } from './results/use-results-top';
import styles from './search-page.module.css';
import { useSearchControls } from './use-search-controls';

function SearchPage() {
  const controls = useSearchControls();
  const { query, drafts, showsMap } = controls;
  // While the next results load, `data` still holds the last ones.
  const { data, error, isFetching, refetch } = useSearchPageQuery({ filters: query });
  const failure = isFetching ? undefined : error;
  const page = failure ? undefined : data;
  const hasSidebar = useMediaQuery('(min-width: 64rem)') && !showsMap;
  const [pointedId, setPointedId] = useState<number>();
  const { topRef, focusTop } = useResultsTop();
  usePageTitle(page?.title);

  const view = { controls, results: data?.data, isStale: isFetching || Boolean(failure) };

  return (
    <Container className={styles.page}>
      <div className={styles.heading}>
        <h1>{page?.title ?? 'Properties'}</h1>
        <SearchForm
          text={drafts.search.text}
          onEdit={drafts.search.edit}
          onSubmit={() => controls.apply()}
          onClear={() => {
            drafts.search.edit('');
            controls.change({ search: '' });
          }}
        />
      </div>
      {hasSidebar && <FilterSidebar {...view} />}
      <section ref={topRef} tabIndex={-1} aria-label="Results" className={styles.results}>
        <div className={styles.toolbar}>
          {!hasSidebar && <FilterSheet {...view} />}
          <SortSelect controls={controls} />
        </div>
        <div className={styles.summary}>
          <ResultCount results={page?.data} isLoading={isFetching} className={styles.count} />
          {page && <SaveSearchButton query={controls.filters} title={page.title ?? 'Properties'} />}
          <ViewSwitch controls={controls} />
        </div>
        {page && <FilterChips filters={page.data.filters} controls={controls} onUse={focusTop} />}
        <div className={styles.found} data-map={showsMap}>
          {showsMap && <ResultsMap controls={controls} highlightedId={pointedId} />}
          {failure ? (
            <PropertiesError error={failure} onRetry={refetch} />
          ) : (
            <Results {...view} onLeave={focusTop} onPoint={showsMap ? setPointedId : undefined} />
          )}
        </div>
      </section>
      <CompareTray />
    </Container>
  );
}

export default withStore(SearchPage);
