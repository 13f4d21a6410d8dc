import { SelectField, ui } from '@efie/shared-ui';
import {
  furnishingLabels,
  optionsFrom,
  optionsNamed,
} from '../../../../shared/search/filter-labels';
import type { SearchQuery } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import styles from './field-group.module.css';

/** One to six, and any other count that the address asks for. */
function counts(applied: number | null = null) {
  const offered = new Set([1, 2, 3, 4, 5, 6, applied ?? 1]);
  return [...offered].map((count) => ({ value: String(count), label: String(count) }));
}

export function PropertyFields({ controls, results }: SearchView) {
  const { speltOut } = controls;
  const applied = results?.filters;

  function choose(name: string, value: string) {
    const chosen: SearchQuery = { ...speltOut, [name]: value };
    const [min, max] = [name.replace('max', 'min'), name.replace('min', 'max')];
    // The end just chosen takes the other with it, so that the range is never empty.
    const crosses = chosen[max] && Number(chosen[min]) > Number(chosen[max]);
    controls.apply(crosses ? { [min]: value, [max]: value } : { [name]: value });
  }

  const select = (name: string, label: string, options: ReturnType<typeof optionsFrom>) => (
    <SelectField
      name={name}
      label={label}
      options={options}
      value={speltOut[name]?.toLowerCase() ?? ''}
      onChange={(event) => choose(name, event.target.value)}
    >
      <option value="">Any</option>
    </SelectField>
  );

  return (
    <div className={ui.stack3}>
      {select('propertyType', 'Property type', optionsNamed(results?.propertyTypes))}
      <div className={styles.pair}>
        {select('minBeds', 'Min. bedrooms', counts(applied?.minBeds))}
        {select('maxBeds', 'Max. bedrooms', counts(applied?.maxBeds))}
      </div>
      <div className={styles.pair}>
        {select('minBaths', 'Min. bathrooms', counts(applied?.minBaths))}
        {select('maxBaths', 'Max. bathrooms', counts(applied?.maxBaths))}
      </div>
      {select('furnishing', 'Furnishing', optionsFrom(furnishingLabels))}
    </div>
  );
}
