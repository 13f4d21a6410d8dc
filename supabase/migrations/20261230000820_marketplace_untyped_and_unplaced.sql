-- The first kind that the subcategory, or else the title, names. A "home" is taken for a house.
create or replace function private.find_property_types(category text, subcategory text, title text)
returns text[]
language sql
stable
as $$
  select coalesce(
    (
      select array_remove(array[slug, broader_slug], null)
      from private.property_types
      cross join unnest(spellings) as spelling
      cross join regexp_instr(words, '\m' || spelling || 's?\M') as found_at
      where found_at > 0
        and (slug = 'land') = (category = 'Land')
      order by found_at
      limit 1
    ),
    case when category = 'Residential' and words ~ '\mhomes?\M' then array['house'] end
  )
  from private.fold(concat_ws(' ', category, subcategory, title)) as words;
$$;

-- A lister may pick only a city, or nothing, and name the neighbourhood in their own words. Failing
-- both, a pin within about 10 km of a known neighbourhood puts the listing in that one's city.
create or replace function private.search_place_id(listing public.properties)
returns integer
language sql
stable
return coalesce(
  (
    select id
    from private.place_names as place
    where listing.location is not null
      and (listing.place_id is null or listing.place_id in (city_id, region_id))
      and case
        when strpos(' ' || private.fold(listing.location) || ' ', ' ' || phrase || ' ') > 0
        then private.words_mean_place(listing, place)
      end
    order by kind = 'neighbourhood' desc, kind = 'city' desc, length(phrase) desc, id
    limit 1
  ),
  listing.place_id,
  (
    select city_id
    from public.places
    cross join sqrt((latitude - listing.latitude) ^ 2 + (longitude - listing.longitude) ^ 2) as degrees
    where city_id is not null
      and degrees < 0.09
    order by degrees, id
    limit 1
  )
);

select private.index_listing(property_id)
from private.search_entries
where property_types is null
  or (place_id is null and latitude is not null);
