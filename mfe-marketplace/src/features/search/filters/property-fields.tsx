import { SelectField } from '@efie/shared-ui';
import { furnishingLabels, optionsFrom, optionsNamed } from '../filter-labels';
import type { SearchQuery } from '../search-query';
import type { SearchView } from '../search-view';
import styles from './field-group.module.css';

/** One to six, and any other count that the address asks for. */
function counts(applied: number | null = null, suffix = '') {
  const offered = new Set([1, 2, 3, 4, 5, 6, applied ?? 1]);
  return [...offered].map((count) => ({ value: String(count), label: `${count}${suffix}` }));
}

export function PropertyFields({ controls, results }: SearchView) {
  const { speltOut } = controls;
  const applied = results?.filters;

  function choose(name: string, value: string) {
    const { minBeds, maxBeds }: SearchQuery = { ...speltOut, [name]: value };
    // The end just chosen takes the other with it, so that the range is never empty.
    const crosses = name.endsWith('Beds') && maxBeds && Number(minBeds) > Number(maxBeds);
    controls.apply(crosses ? { minBeds: value, maxBeds: value } : { [name]: value });
  }

  const select = (name: string, label: string, options: ReturnType<typeof optionsFrom>) => (
    <SelectField
      label={label}
      options={options}
      value={speltOut[name]?.toLowerCase() ?? ''}
      onChange={(event) => choose(name, event.target.value)}
    >
      <option value="">Any</option>
    </SelectField>
  );

  return (
    <div className={styles.group}>
      {select('propertyType', 'Property type', optionsNamed(results?.propertyTypes))}
      <div className={styles.pair}>
        {select('minBeds', 'Min. bedrooms', counts(applied?.minBeds))}
        {select('maxBeds', 'Max. bedrooms', counts(applied?.maxBeds))}
      </div>
      {select('minBaths', 'Bathrooms', counts(applied?.minBaths, ' or more'))}
      {select('furnishing', 'Furnishing', optionsFrom(furnishingLabels))}
    </div>
  );
}
