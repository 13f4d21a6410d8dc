import { SelectField } from '@efie/shared-ui';
import type { SearchSort } from '../types';
import type { SearchControls } from '../use-search-controls';

const sorts: { value: SearchSort; label: string }[] = [
  { value: 'relevance', label: 'Best match' },
  { value: 'newest', label: 'Newest first' },
  { value: 'price-asc', label: 'Lowest price' },
  { value: 'price-desc', label: 'Highest price' },
];

export function SortSelect({ controls }: { controls: SearchControls }) {
  const { search, sort } = controls.query;
  // The first on offer is also the database's default.
  const options = sorts.filter(({ value }) => value !== 'relevance' || search?.trim());
  const chosen = options.find(({ value }) => value === sort?.toLowerCase()) ?? options[0];

  return (
    <SelectField
      label="Sort by"
      hideLabel
      options={options}
      value={chosen?.value}
      onChange={(event) => controls.change({ sort: event.target.value })}
    />
  );
}
