import { queryObject, usePageTitle } from '@efie/contract';
import { Container } from '@efie/shared-ui';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PropertiesError } from '../../../shared/properties-error';
import { SearchForm } from '../../../shared/search-form';
import { withStore } from '../../../with-store';
import { CompareTray } from '../compare/compare-tray';
import { FilterChips } from './filters/filter-chips';
import { FilterSidebar } from './filters/filter-sidebar';
import { ResultsMap } from './map/results-map';
import { ResultNotes } from './results/result-notes';
import { Results } from './results/results';
import { ResultsHeader } from './results/results-header';
import { useResultsTop } from './results/use-results-top';
import styles from './search-page.module.css';
import { useSearchControls } from './use-search-controls';
import { useSearchResults } from './use-search-results';

function SearchPage() {
  const [parameters] = useSearchParams();
  const query = queryObject(parameters);
  const { page: latest, isLoading, failure, refetch } = useSearchResults(query);
  const page = failure ? undefined : latest;
  const controls = useSearchControls(query, latest?.data.filters);
  const { drafts, showsMap } = controls;

  const [pointedId, setPointedId] = useState<number>();
  const { topRef, focusTop } = useResultsTop();
  usePageTitle(page?.title);

  const title = page?.title ?? 'Properties';
  const view = { controls, results: latest?.data, isStale: isLoading || Boolean(failure) };

  return (
    <Container className={styles.page}>
      <div className={styles.heading}>
        <h1>{title}</h1>
        <SearchForm
          text={drafts.search.text}
          keep={controls.keptByWords}
          onEdit={drafts.search.edit}
          onSubmit={(search) => controls.apply({ search })}
          onClear={() => {
            drafts.search.discard();
            controls.change({ search: '' });
          }}
        />
      </div>
      <FilterSidebar {...view} />
      <section
        ref={topRef}
        tabIndex={-1}
        aria-label="Results"
        data-map={showsMap}
        className={styles.results}
      >
        <ResultsHeader {...view} title={title} isLoading={isLoading} />
        {page && <FilterChips filters={page.data.filters} controls={controls} onUse={focusTop} />}
        {page && <ResultNotes results={page.data} />}
        <div className={styles.found}>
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
