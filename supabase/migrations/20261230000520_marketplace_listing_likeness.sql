-- What a listing is recognised by when it comes again. Text is folded.
create type private.likeness as (
  reference text,
  title text,
  title_words text[],
  -- The numbers and single letters of the title, which tell "Plot 12" from "Plot 13".
  labels text[],
  description_words text[],
  location_words text[],
  -- Its place, then those that hold it.
  place_ids integer[],
  listing_type text,
  category text,
  property_types text[],
  bedrooms smallint,
  bathrooms smallint,
  area integer,
  price bigint,
  latitude double precision,
  longitude double precision
);

-- Null when there are none.
create function private.distinct_words(phrase text, pattern text default '.')
returns text[]
language sql
stable
return (
  select array_agg(distinct word)
  from string_to_table(private.fold(phrase), ' ') as word
  where word ~ pattern
);

create function private.likeness_of(listing public.properties)
returns private.likeness
language plpgsql
stable
as $$
declare
  -- Without a location, the title is what says where it is. Any mention counts, unlike in search.
  words constant text := ' ' || private.fold(coalesce(listing.location, listing.title)) || ' ';
  named_place constant integer := (
    select id
    from private.place_names
    where (listing.place_id is null or listing.place_id in (city_id, region_id))
      and strpos(words, ' ' || phrase || ' ') > 0
    order by kind = 'neighbourhood' desc, kind = 'city' desc, length(phrase) desc, id
    limit 1
  );
begin
  return row(
    nullif(private.fold(listing.reference), ''),
    left(private.fold(listing.title), 255),
    private.distinct_words(listing.title),
    private.distinct_words(regexp_replace(listing.title, '(\d+)', ' \1 ', 'g'), '^(\d+|.)$'),
    private.distinct_words(listing.description),
    private.distinct_words(listing.location),
    (
      select array_remove(array[id, city_id, region_id], null)
      from private.place_paths
      where id = coalesce(named_place, listing.place_id)
    ),
    listing.listing_type,
    listing.category,
    private.find_property_types(listing.category, listing.subcategory, listing.title),
    listing.bedrooms,
    listing.bathrooms,
    coalesce(listing.area, listing.plot_width * listing.plot_length),
    coalesce(listing.monthly_price, listing.price),
    listing.latitude,
    listing.longitude
  )::private.likeness;
end;
$$;

-- From 0 with no word in common to 1 with all, or null when either has none.
create function private.shared_words(one text[], other text[])
returns numeric
language sql
immutable
strict
return (select count(*) from (select unnest(one) intersect select unnest(other)) as shared) * 2.0
  / (cardinality(one) + cardinality(other));

create function private.have_like_titles(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return extensions.levenshtein(one.title, other.title) <= length(one.title) / 8
  or private.shared_words(one.title_words, other.title_words) >= case
    when one.title_words <@ other.title_words or one.title_words @> other.title_words then 0.5
    else 0.75
  end;

create function private.have_like_descriptions(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return cardinality(one.description_words) >= 10
  and private.shared_words(one.description_words, other.description_words) >= 0.9;

-- Only a fact that both state can differ, so leaving one out disguises nothing.
create function private.have_different_facts(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return (
  one.listing_type <> other.listing_type
  or one.category <> other.category
  or one.bedrooms <> other.bedrooms
  or one.bathrooms <> other.bathrooms
  or abs(one.area - other.area) > 0.05 * greatest(one.area, other.area)
  -- Two published positions of one pin can be 0.004 degrees apart.
  or greatest(abs(one.latitude - other.latitude), abs(one.longitude - other.longitude)) > 0.005
  or not (one.place_ids <@ other.place_ids or one.place_ids @> other.place_ids)
  or not (one.labels <@ other.labels or one.labels @> other.labels)
  or not one.property_types && other.property_types
  or not one.location_words && other.location_words
) is true;

-- Listers reuse references, titles and descriptions, so none of them is enough against the facts.
create function private.is_same_listing(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return case
  when private.have_different_facts(one, other) then
    case when one.reference = other.reference then private.have_like_titles(one, other) end
  when one.reference = other.reference then true
  when abs(one.price - other.price) > 0.1 * greatest(one.price, other.price) then
    private.have_like_descriptions(one, other) and private.have_like_titles(one, other)
  when (one.title, one.price) = (other.title, other.price) then true
  when private.have_like_titles(one, other) then
    coalesce(private.shared_words(one.description_words, other.description_words) >= 0.3, true)
  else private.have_like_descriptions(one, other)
end is true;
