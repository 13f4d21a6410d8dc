import { SaveSearchButton } from '../../saved-searches/save-search-button';
import { FilterBar } from '../filters/filter-bar';
import { ViewSwitch } from '../map/view-switch';
import type { SearchView } from '../search-view';
import { ResultCount } from './result-count';
import styles from './results-header.module.css';
import { SortSelect } from './sort-select';

interface ResultsHeaderProps extends SearchView {
  title: string;
  hasSidebar: boolean;
  isLoading: boolean;
}

export function ResultsHeader({ title, hasSidebar, isLoading, ...view }: ResultsHeaderProps) {
  const { controls, results, isStale } = view;
  const sort = <SortSelect {...view} />;
  return (
    <div className={styles.header}>
      {!hasSidebar && <FilterBar {...view}>{sort}</FilterBar>}
      <div className={styles.summary}>
        <ResultCount
          results={isStale ? undefined : results}
          isLoading={isLoading}
          className={styles.count}
        />
        <SaveSearchButton query={controls.filters} title={title} />
        {hasSidebar && sort}
        <ViewSwitch controls={controls} />
      </div>
    </div>
  );
}
