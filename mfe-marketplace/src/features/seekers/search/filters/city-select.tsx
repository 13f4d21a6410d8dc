import { SelectField } from '@efie/shared-ui';
import { optionsNamed } from '../../../../shared/search/filter-labels';
import type { SearchView } from '../search-view';

export function CitySelect({ controls, results, isStale }: SearchView) {
  const cities = results?.cities ?? [];
  const applied = results?.filters.location;
  // An address may name a neighbourhood or a region, which then joins the list.
  const isUnlisted = applied && !cities.some(({ slug }) => slug === applied.slug);
  const places = isUnlisted ? [applied, ...cities] : cities;
  // Only the database knows every spelling, so its reading wins once it has answered.
  const chosen = isStale ? controls.speltOut.location?.toLowerCase() : applied?.slug;

  /** A place takes the place of any other area. */
  function choose(location: string) {
    controls.apply({ location, bounds: '', ...(location && { near: '', radius: '' }) });
  }

  return (
    <SelectField
      name="location"
      label="City"
      value={chosen ?? ''}
      options={optionsNamed(places)}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="">All cities</option>
    </SelectField>
  );
}
