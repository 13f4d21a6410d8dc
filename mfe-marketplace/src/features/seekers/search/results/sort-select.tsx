import { QueryForm, SelectField } from '@efie/shared-ui';
import { searchPath } from '../../../../shared/paths';
import { without } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import type { SearchSort } from '../../../../shared/search/types';
import styles from './sort-select.module.css';

const sorts: { value: SearchSort; label: string }[] = [
  { value: 'distance', label: 'Nearest first' },
  { value: 'relevance', label: 'Best match' },
  { value: 'newest', label: 'Newest first' },
  { value: 'price-asc', label: 'Lowest price' },
  { value: 'price-desc', label: 'Highest price' },
  { value: 'cash-asc', label: 'Least cash to move in' },
];

export function SortSelect({ controls, results }: SearchView) {
  const { near, search } = results?.filters ?? {};
  // The first on offer is also the database's default.
  const options = sorts.filter(
    ({ value }) => (value !== 'distance' || near) && (value !== 'relevance' || (search && !near)),
  );
  const asked = controls.speltOut.sort?.toLowerCase();
  const chosen = options.find(({ value }) => value === asked) ?? options[0];

  return (
    <QueryForm
      action={searchPath()}
      keep={without(controls.query, 'sort', 'page')}
      submitLabel="Sort"
      className={styles.form}
    >
      <SelectField
        name="sort"
        label="Sort by"
        hideLabel
        options={options}
        value={chosen?.value}
        onChange={(event) => controls.change({ sort: event.target.value })}
      />
    </QueryForm>
  );
}
