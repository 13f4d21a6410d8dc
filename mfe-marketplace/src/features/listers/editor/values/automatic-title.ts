import type { ListingFields, Place } from '../types';

type Facts = Partial<
  Pick<ListingFields, 'listing_type' | 'category' | 'subcategory' | 'bedrooms' | 'place_id'>
>;

const plainKinds = { Residential: 'home', Commercial: 'commercial property', Land: 'land' };

/** "3-bedroom house for rent in East Legon" */
export function automaticTitle(facts: Facts, places: Place[]) {
  const { listing_type: deal, category = 'Residential', subcategory, bedrooms } = facts;
  const kind = subcategory?.toLowerCase() ?? plainKinds[category];
  // These name their own rooms.
  const countsRooms = category === 'Residential' && bedrooms && !/room|chamber|studio/.test(kind);
  const place = places.find(({ id }) => id === facts.place_id);
  const title = [
    countsRooms && `${bedrooms}-bedroom`,
    kind,
    deal?.toLowerCase(),
    place && `in ${place.kind === 'region' ? place.label : place.name}`,
  ]
    .filter(Boolean)
    .join(' ');
  return title.charAt(0).toUpperCase() + title.slice(1, 140);
}
