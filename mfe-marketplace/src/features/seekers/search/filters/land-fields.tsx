import { plotLabel } from '../../../../shared/search/filter-labels';
import type { SearchQuery } from '../../../../shared/search/search-query';
import type { SearchView } from '../search-view';
import { FacetFields } from './facet-fields';
import styles from './field-group.module.css';
import { ParameterSelect } from './parameter-select';

const plots = ['half plot', '1 plot', '2 plots', '3+ plots', '1+ acres', '10+ acres'];
const ofLand = ['plot', 'tenure', 'documents'];
const ofBuildings = ['minBeds', 'maxBeds', 'minBaths', 'maxBaths', 'furnishing'];

export const asksForLand = ({ type, propertyType }: SearchQuery) =>
  [type?.toLowerCase(), propertyType?.toLowerCase()].includes('land');

/** Empties the filters that would go out of sight with this change, and then find nothing. */
export function filtersLeftBy(change: SearchQuery, query: SearchQuery): SearchQuery {
  const isLand = asksForLand({ ...query, ...change });
  const left = isLand === asksForLand(query) ? [] : isLand ? ofBuildings : ofLand;
  return Object.fromEntries(left.map((name) => [name, '']));
}

export function LandFields(view: SearchView) {
  const { controls, results } = view;
  const sizes = [...new Set([...plots, results?.filters.plot ?? '1 plot'])];
  const tenures = results?.facets.filter(({ parameter }) => parameter === 'tenure') ?? [];

  return (
    <>
      <div className={styles.pair}>
        <ParameterSelect
          name="plot"
          label="Plot size"
          controls={controls}
          options={sizes.map((value) => ({ value, label: plotLabel(value) }))}
        />
        <ParameterSelect
          name="tenure"
          label="Tenure"
          controls={controls}
          options={tenures.map(({ value, label }) => ({ value, label }))}
        />
      </div>
      <fieldset className={styles.group}>
        <legend>Documents</legend>
        <FacetFields {...view} parameter="documents" />
      </fieldset>
    </>
  );
}
