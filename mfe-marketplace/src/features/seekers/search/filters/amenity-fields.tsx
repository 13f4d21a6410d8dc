import { Checkbox, Disclosure } from '@efie/shared-ui';
import type { SearchView } from '../search-view';

export function AmenityFields({ controls, results, isStale }: SearchView) {
  const offered = results?.amenities ?? [];
  // An address may have names for slugs, so the database's reading wins once it has answered.
  const asked = isStale
    ? controls.query.amenities?.split(',')
    : results?.filters.amenities.map(({ slug }) => slug);
  const chosen = offered.map(({ slug }) => slug).filter((slug) => asked?.includes(slug));

  function toggle(slug: string, isWanted: boolean) {
    const slugs = isWanted ? [...chosen, slug] : chosen.filter((other) => other !== slug);
    controls.apply({ amenities: slugs.join(',') });
  }

  return (
    <Disclosure summary={chosen.length > 0 ? `Amenities (${chosen.length})` : 'Amenities'}>
      {offered.map(({ slug, name }) => (
        <Checkbox
          key={slug}
          name="amenities"
          value={slug}
          label={name}
          checked={chosen.includes(slug)}
          onChange={(event) => toggle(slug, event.target.checked)}
        />
      ))}
    </Disclosure>
  );
}
