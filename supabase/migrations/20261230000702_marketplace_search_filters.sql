alter type private.search_filters add attribute max_baths integer;

-- Every residential listing is one, so no spelling marks it.
insert into private.property_types (slug, name, plural, spellings)
values ('home', 'Any home', 'Homes', '{}');

create function private.in_order(inout low bigint, inout high bigint)
language sql
immutable
as $$
  select
    case when low > high then high else low end,
    case when low > high then low else high end;
$$;

-- Empties the end of the query's price range that the words contradict: "under 2000" outranks an
-- earlier minimum of 5,000.
create function private.overruled_limits(query jsonb, reading jsonb)
returns jsonb
language sql
immutable
return case
  when not reading ?| '{minPrice,maxPrice}' then '{}'::jsonb
  when private.parse_cedis((query || reading) ->> 'minPrice') > private.parse_cedis((query || reading) ->> 'maxPrice')
    then '{"minPrice": "", "maxPrice": ""}'
  else '{}'
end;

-- The one reader of the search page's query. It ignores whatever it does not understand.
create or replace function private.parse_search_filters(query jsonb)
returns private.search_filters
language plpgsql
stable
as $$
declare
  filters private.search_filters;
begin
  filters.typed := nullif(left(trim(regexp_replace(query ->> 'search', '\s+', ' ', 'g')), 200), '');
  filters.reading := '{}';

  -- A filter that the words name wins over the same one in the query, as the later choice.
  if filters.typed is not null then
    filters.reading := private.read_search(filters.typed);
    filters.reading := private.overruled_limits(query, filters.reading) || filters.reading;
    query := query || filters.reading;
    filters.search := nullif(coalesce(filters.reading ->> 'search', filters.typed), '');
  end if;

  if filters.search is not null then
    select all_words, any_word, private.place_named_in(any_word)
    into filters.all_words, filters.any_word, filters.named_place_id
    from private.text_queries(filters.search);
  end if;

  if query ->> 'location' <> '' then
    select id, kind
    into filters.place_id, filters.place_kind
    from private.find_place(left(query ->> 'location', 200));
  end if;

  if query ->> 'amenities' <> '' then
    filters.amenity_ids := nullif(
      private.find_amenities(string_to_array(left(query ->> 'amenities', 1000), ',')),
      '{}'
    );
  end if;

  select west, south, east, north
  into filters.west, filters.south, filters.east, filters.north
  from private.parse_bounds(query ->> 'bounds');

  select centre.place_id, centre.latitude, centre.longitude, point.x, point.y, point.z
  into filters.centre_place_id, filters.latitude, filters.longitude, filters.x, filters.y, filters.z
  from private.parse_centre(query ->> 'near') as centre
  cross join private.earth_point(centre.latitude, centre.longitude) as point;

  -- A negative radius counts as 0, which shows all.
  if filters.latitude is not null then
    filters.radius := nullif(substring(query ->> 'radius' from '^[0-9]{1,3}(?:\.[0-9]{1,6})?$')::float8, 0);
  end if;

  select slug
  into filters.property_type
  from private.property_types
  where slug = lower(query ->> 'propertyType');

  select * into filters.min_price, filters.max_price
  from private.in_order(private.parse_cedis(query ->> 'minPrice'), private.parse_cedis(query ->> 'maxPrice'));

  select * into filters.min_beds, filters.max_beds
  from private.in_order(private.parse_count(query ->> 'minBeds'), private.parse_count(query ->> 'maxBeds'));

  select * into filters.min_baths, filters.max_baths
  from private.in_order(private.parse_count(query ->> 'minBaths'), private.parse_count(query ->> 'maxBaths'));

  filters.type := substring(lower(query ->> 'type') from '^(buy|rent|lease|land)$');
  filters.agent_id := substring(query ->> 'agent' from '^[1-9][0-9]{0,14}$');
  filters.max_cash := private.parse_cedis(query ->> 'maxCash');
  filters.furnishing := substring(lower(query ->> 'furnishing') from '^(?:semi-|un)?furnished$');
  filters.sort := coalesce(
    substring(lower(query ->> 'sort') from '^(newest|price-asc|price-desc|cash-asc)$'),
    case when filters.latitude is not null then 'distance' end,
    case when filters.search is null then 'newest' else 'relevance' end
  );
  filters.page := least(
    coalesce(substring(query ->> 'page' from '^[1-9][0-9]{0,99}$')::numeric, 1),
    1e6
  );

  return filters;
end;
$$;

create or replace function private.describe_search_filters(filters private.search_filters)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'typed', filters.typed,
    'reading', filters.reading,
    'search', filters.search,
    'type', filters.type,
    'location', (
      select jsonb_build_object('name', name, 'slug', slug, 'kind', kind)
      from public.places
      where id = filters.place_id
    ),
    'minPrice', filters.min_price,
    'maxPrice', filters.max_price,
    'maxCash', filters.max_cash,
    'propertyType', (
      select jsonb_build_object('name', name, 'slug', slug)
      from private.property_types
      where slug = filters.property_type
    ),
    'minBeds', filters.min_beds,
    'maxBeds', filters.max_beds,
    'minBaths', filters.min_baths,
    'maxBaths', filters.max_baths,
    'furnishing', filters.furnishing,
    'near', case when filters.latitude is not null then jsonb_build_object(
      'latitude', filters.latitude,
      'longitude', filters.longitude,
      'place', (
        select jsonb_build_object('name', name, 'slug', slug)
        from public.places
        where id = filters.centre_place_id
      )
    ) end,
    'radius', filters.radius,
    'amenities', to_jsonb(array(
      select jsonb_build_object('name', name, 'slug', slug)
      from public.amenities
      where id = any (filters.amenity_ids)
      order by id
    )),
    'agent', case when filters.agent_id is not null then jsonb_build_object(
      'id', filters.agent_id,
      'name', (select name from private.published_agents where id = filters.agent_id)
    ) end,
    'bounds', nullif(concat_ws(',', filters.west, filters.south, filters.east, filters.north), ''),
    'sort', filters.sort
  );
$$;

-- Whoever types "for rent", or asks for a shop to rent, does not mind that the lister calls it a lease.
create function private.takes_any_letting(filters private.search_filters)
returns boolean
language sql
immutable
return filters.property_type is not null or filters.reading ? 'type';

-- Plain SQL with no settings of its own, so that the planner inlines it, drops the unused filters
-- and picks an index for the rest. Callers set plan_cache_mode to get a plan for each search.
create or replace function private.matching_entries(filters private.search_filters)
returns setof private.search_entries
language sql
stable
as $$
  select *
  from private.search_entries
  where (filters.all_words is null or document @@ filters.all_words)
    and case filters.type
      when 'buy' then listing_type = 'For Sale'
      when 'rent' then listing_type = 'For Rent'
        or (private.takes_any_letting(filters) and listing_type = 'For Lease')
      when 'lease' then listing_type = 'For Lease'
        or (private.takes_any_letting(filters) and listing_type = 'For Rent' and category <> 'Residential')
      when 'land' then category = 'Land'
      else true
    end
    and case filters.place_kind
      when 'neighbourhood' then place_id = filters.place_id
      when 'city' then city_id = filters.place_id
      when 'region' then region_id = filters.place_id
      else true
    end
    and (filters.min_price is null or comparison_price >= filters.min_price)
    and (filters.max_price is null or comparison_price <= filters.max_price)
    and (filters.max_cash is null or cash_to_move_in <= filters.max_cash)
    and case
      when filters.property_type is null then true
      when filters.property_type = 'home' then category = 'Residential'
      else property_types @> array[filters.property_type]
    end
    and (filters.min_beds is null or bedrooms >= filters.min_beds)
    and (filters.max_beds is null or bedrooms <= filters.max_beds)
    and (filters.min_baths is null or bathrooms >= filters.min_baths)
    and (filters.max_baths is null or bathrooms <= filters.max_baths)
    and (filters.furnishing is null or furnishing = filters.furnishing)
    and (filters.radius is null or (
      -- For the index: in and around Ghana, no degree is shorter than 100 km.
      latitude between filters.latitude - filters.radius / 100 and filters.latitude + filters.radius / 100
      and longitude between filters.longitude - filters.radius / 100 and filters.longitude + filters.radius / 100
      -- The straight line under an arc as long as the radius.
      and private.squared_length(x - filters.x, y - filters.y, z - filters.z)
        <= (2 * 6371000 * sin(filters.radius / 2 / 6371)) ^ 2
    ))
    and (filters.amenity_ids is null or amenity_ids @> filters.amenity_ids)
    -- Not a column of the index, which a new agent profile would have to rebuild.
    and (filters.agent_id is null or property_id = any (array(
      select id from public.properties where agent_id = filters.agent_id
    )))
    and (filters.west is null or longitude between filters.west and filters.east)
    and (filters.south is null or latitude between filters.south and filters.north);
$$;
