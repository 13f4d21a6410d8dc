import { ui } from '@efie/shared-ui';
import {
  furnishingLabels,
  optionsFrom,
  optionsNamed,
} from '../../../../shared/search/filter-labels';
import type { SearchQuery } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import styles from './field-group.module.css';
import { asksForLand, filtersLeftBy, LandFields } from './land-fields';
import { ParameterSelect } from './parameter-select';

/** One to six, and any other count that the address asks for. */
function counts(applied: number | null = null) {
  const offered = new Set([1, 2, 3, 4, 5, 6, applied ?? 1]);
  return [...offered].map((count) => ({ value: String(count), label: String(count) }));
}

export function PropertyFields(view: SearchView) {
  const { controls, results } = view;
  const { speltOut } = controls;

  function count(name: `${'min' | 'max'}${'Beds' | 'Baths'}`, label: string) {
    const [min, max] = [name.replace('max', 'min'), name.replace('min', 'max')];
    // The end just chosen takes the other with it, so that the range is never empty.
    function along(value: string) {
      const chosen: SearchQuery = { ...speltOut, [name]: value };
      return chosen[max] && Number(chosen[min]) > Number(chosen[max])
        ? { [min]: value, [max]: value }
        : undefined;
    }
    return (
      <ParameterSelect
        name={name}
        label={label}
        options={counts(results?.filters[name])}
        controls={controls}
        along={along}
      />
    );
  }

  return (
    <div className={ui.stack3}>
      <ParameterSelect
        name="propertyType"
        label="Property type"
        options={optionsNamed(results?.propertyTypes)}
        controls={controls}
        along={(propertyType) => filtersLeftBy({ propertyType }, speltOut)}
      />
      {asksForLand(speltOut) ? (
        <LandFields {...view} />
      ) : (
        <>
          <div className={styles.pair}>
            {count('minBeds', 'Min. bedrooms')}
            {count('maxBeds', 'Max. bedrooms')}
          </div>
          <div className={styles.pair}>
            {count('minBaths', 'Min. bathrooms')}
            {count('maxBaths', 'Max. bathrooms')}
          </div>
          <ParameterSelect
            name="furnishing"
            label="Furnishing"
            options={optionsFrom(furnishingLabels)}
            controls={controls}
          />
        </>
      )}
    </div>
  );
}
