import { SaveSearchButton } from '../../saved-searches/save-search-button';
import { FilterBar } from '../filters/filter-bar';
import { ViewSwitch } from '../map/view-switch';
import type { SearchView } from '../search-view';
import { ResultCount } from './result-count';
import styles from './results-header.module.css';
import { SortSelect } from './sort-select';

interface ResultsHeaderProps extends SearchView {
  title: string;

  isLoading: boolean;
}

export function ResultsHeader({ title, isLoading, ...view }: ResultsHeaderProps) {
  const { controls, results, isStale } = view;

  return (
    <div className={styles.header}>
      <FilterBar {...view}>
        <SortSelect {...view} />
      </FilterBar>
      <div className={styles.summary}>
        <ResultCount
          results={isStale ? undefined : results}
          isLoading={isLoading}
          className={styles.count}
        />
        <SaveSearchButton query={controls.filters} title={title} />

        <ViewSwitch controls={controls} />
      </div>
    </div>
  );
}
