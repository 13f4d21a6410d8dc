import { Checkbox } from '@efie/shared-ui';
import type { SearchView } from '../search-view';

/** A box for each of a parameter's facets. */
export function FacetFields({ parameter, controls, results }: SearchView & { parameter: string }) {
  const chosen = controls.speltOut[parameter]?.toLowerCase().split(',').filter(Boolean) ?? [];

  function toggle(value: string, isWanted: boolean) {
    const values = isWanted ? [...chosen, value] : chosen.filter((other) => other !== value);
    controls.apply({ [parameter]: values.join(',') });
  }

  return results?.facets
    .filter((facet) => facet.parameter === parameter)
    .map(({ value, label }) => (
      <Checkbox
        key={value}
        name={parameter}
        value={value}
        label={label}
        checked={chosen.includes(value)}
        onChange={(event) => toggle(value, event.target.checked)}
      />
    ));
}
