-- A null field does not filter.
create type private.search_filters as (
  typed text,
  -- What private.read_search made of the typed text.
  reading jsonb,
  -- The words left to search for.
  search text,
  all_words tsquery,
  any_word tsquery,
  named_place_id integer,
  type text,
  place_id integer,
  place_kind text,
  min_price bigint,
  max_price bigint,
  max_cash bigint,
  property_type text,
  min_beds integer,
  max_beds integer,
  min_baths integer,
  furnishing text,
  amenity_ids integer[],
  agent_id bigint,
  centre_place_id integer,
  latitude double precision,
  longitude double precision,
  x double precision,
  y double precision,
  z double precision,
  -- In kilometres.
  radius double precision,
  west double precision,
  south double precision,
  east double precision,
  north double precision,
  sort text,
  page integer,
  max_baths integer,
  centre_landmark text,
  -- What the query's prices are in, unless cedis.
  currency text,
  excluded_place_id integer,
  facets text[],
  -- No listing has all the words, so they only rank.
  is_loose boolean,
  max_advance integer,
  max_area integer,
  min_area integer,
  -- Set when several places are asked for.
  place_ids integer[],
  plot text,
  reference text,
  -- What each word may be, to rank by.
  each_word tsquery[],
  -- Only the entries whose `lot` is within this.
  sample real
);

-- Reads cedis as people type them (1,200,000, 350k, GH₵ 1.2m) into pesewas, or null.
create function private.parse_cedis(typed text)
returns bigint
language sql
immutable
strict
as $$
  select round(
    replace(parts[1], ',', '')::numeric
    * case left(parts[2], 1) when 'k' then 1e5 when 't' then 1e5 when 'm' then 1e8 else 1e2 end
  )::bigint
  from regexp_match(
    lower(left(typed, 40)),
    '^\s*(?:gh[₵¢sc]|[₵¢])?\s*((?:[0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,3})?)'
      || '\s*(k|thousand|m|mil|million)?\s*(?:gh[₵¢sc]|cedis?)?\s*$'
  ) as parts;
$$;

-- Gives no row unless the text is west,south,east,north in degrees.
create function private.parse_bounds(typed text)
returns table (west float8, south float8, east float8, north float8)
language sql
immutable
as $$
  select sides[1], sides[2], sides[3], sides[4]
  from cast(
    string_to_array(substring(typed from '^(?:-?[0-9]{1,3}(?:\.[0-9]{1,20})?(?:,(?!$)|$)){4}$'), ',')
    as float8[]
  ) as sides
  where sides[1] <= sides[3]
    and sides[2] <= sides[4];
$$;

-- Gives no row unless the text is latitude,longitude in degrees, a place with a position or a landmark.
create function private.parse_centre(typed text)
returns table (place_id integer, landmark text, latitude float8, longitude float8)
language plpgsql
stable
as $$
declare
  degrees constant float8[] := regexp_match(
    typed,
    '^(-?[0-9]{1,2}(?:\.[0-9]{1,20})?), ?(-?[0-9]{1,3}(?:\.[0-9]{1,20})?)$'
  );
begin
  if abs(degrees[1]) <= 90 and abs(degrees[2]) <= 180 then
    return query select null::integer, null, degrees[1], degrees[2];
  elsif typed <> '' then
    return query
      select place.id, null, place.latitude, place.longitude
      from private.find_place(left(typed, 200)) as place
      where place.latitude is not null
      union all
      select null, slug, landmarks.latitude, landmarks.longitude
      from private.landmarks
      where phrases @> array[private.fold(left(typed, 200))]
      limit 1;
  end if;
end;
$$;

create function private.parse_count(typed text)
returns integer
language sql
immutable
return substring(typed from '^[0-9]{1,2}$')::integer;

create function private.parse_price(typed text, rate numeric)
returns bigint
language sql
immutable
return case when private.parse_cedis(typed) * rate < 1e18 then round(private.parse_cedis(typed) * rate)::bigint end;

-- A place, or a comma-separated list of which any will do. In "Osu, Accra" the city adds nothing.
create function private.find_places(typed text)
returns setof public.places
language sql
stable
as $$
  with listed as materialized (
    select place.*, turn
    from unnest((string_to_array(typed, ','))[:6]) with ordinality as parts (part, turn)
    cross join private.find_place(part) as place
  )
  select places.*
  from listed
  join public.places using (id)
  where not exists (select from listed as narrower where listed.id in (narrower.city_id, narrower.region_id))
  group by places.id
  order by min(turn);
$$;

-- Reads every parameter but the typed text. It ignores whatever it does not understand.
create function private.parse_parameters(query jsonb)
returns private.search_filters
language plpgsql
stable
as $$
declare
  filters private.search_filters;
  rate numeric := 1;
begin
  if query ->> 'location' <> '' then
    select (array_agg(id))[1], (array_agg(kind))[1], case when count(*) > 1 then array_agg(id) end
    into filters.place_id, filters.place_kind, filters.place_ids
    from private.find_places(left(query ->> 'location', 200));
  end if;

  if query ->> 'except' <> '' then
    filters.excluded_place_id := (private.find_place(left(query ->> 'except', 200))).id;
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

  select centre.*, point.*
  into
    filters.centre_place_id, filters.centre_landmark, filters.latitude, filters.longitude,
    filters.x, filters.y, filters.z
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

  -- Without a rate, prices in another currency filter nothing.
  filters.currency := substring(upper(query ->> 'currency') from '^(USD|GBP|EUR)$');
  if filters.currency is not null then
    rate := (select cedis_per_unit from public.exchange_rates where currency = filters.currency);
  end if;

  select * into filters.min_price, filters.max_price
  from private.in_order(private.parse_price(query ->> 'minPrice', rate), private.parse_price(query ->> 'maxPrice', rate));

  if query ->> 'plot' <> '' then
    select value, smallest, largest
    into filters.plot, filters.min_area, filters.max_area
    from private.plot_in(left(query ->> 'plot', 40));
  end if;

  select array_agg(value) into filters.facets
  from private.facets
  where value = any (string_to_array(lower(left(query ->> parameter, 200)), ','));

  select * into filters.min_beds, filters.max_beds
  from private.in_order(private.parse_count(query ->> 'minBeds'), private.parse_count(query ->> 'maxBeds'));

  select * into filters.min_baths, filters.max_baths
  from private.in_order(private.parse_count(query ->> 'minBaths'), private.parse_count(query ->> 'maxBaths'));

  filters.type := substring(lower(query ->> 'type') from '^(buy|rent|lease|land)$');
  filters.agent_id := substring(query ->> 'agent' from '^[1-9][0-9]{0,14}$');
  filters.max_cash := private.parse_price(query ->> 'maxCash', rate);
  filters.max_advance := substring(query ->> 'maxAdvance' from '^[0-9]{1,3}$');
  filters.furnishing := substring(lower(query ->> 'furnishing') from '^(?:semi-|un)?furnished$');
  filters.sort := coalesce(
    substring(lower(query ->> 'sort') from '^(newest|price-asc|price-desc|cash-asc)$'),
    case when filters.latitude is not null then 'distance' end,
    case when query ->> 'search' ~ '\S' then 'relevance' else 'newest' end
  );
  filters.page := least(
    coalesce(substring(query ->> 'page' from '^[1-9][0-9]{0,99}$')::numeric, 1),
    1e6
  );

  return filters;
end;
$$;

create function private.centre_of(filters private.search_filters)
returns jsonb
language plpgsql
stable
as $$
begin
  return coalesce(
    (select jsonb_build_object('name', name, 'slug', slug) from public.places where id = filters.centre_place_id),
    (select jsonb_build_object('name', name, 'slug', slug) from private.landmarks where slug = filters.centre_landmark)
  );
end;
$$;

create function private.describe_search_filters(filters private.search_filters)
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    select jsonb_build_object(
      'typed', filters.typed,
      'reading', filters.reading,
      'search', filters.search,
      'type', filters.type,
      'isLoose', filters.is_loose is true,
      'location', (
        select jsonb_build_object(
          'name', string_agg(name, ' or ' order by turn),
          'slug', string_agg(slug, ',' order by turn),
          'kind', filters.place_kind
        )
        from unnest(coalesce(filters.place_ids, array[filters.place_id])) with ordinality as asked (id, turn)
        join public.places using (id)
        having count(*) > 0
      ),
      'except', (select name from public.places where id = filters.excluded_place_id),
      'currency', filters.currency,
      'rate', (
        select rate
        from jsonb_array_elements(private.stated_exchange_rates()) as rate
        where filters.currency is not null and rate ->> 'currency' = filters.currency
      ),
      'facets', private.describe_facets(coalesce(filters.facets, '{}')),
      'plot', filters.plot,
      'maxAdvance', filters.max_advance,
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
        'place', private.centre_of(filters)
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
    )
  );
end;
$$;

create function private.squared_length(x float8, y float8, z float8)
returns double precision
language sql
immutable
return x * x + y * y + z * z;

-- Plain SQL with no settings of its own, so that the planner inlines it, drops the unused filters
-- and picks an index for the rest. Callers set plan_cache_mode to get a plan for each search.
create function private.matching_entries(filters private.search_filters)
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
    and case
      when filters.place_ids is not null then place_id = any (filters.place_ids)
        or city_id = any (filters.place_ids)
        or region_id = any (filters.place_ids)
      when filters.place_kind = 'neighbourhood' then place_id = filters.place_id
      when filters.place_kind = 'city' then city_id = filters.place_id
      when filters.place_kind = 'region' then region_id = filters.place_id
      else true
    end
    -- With any other order it is a filter, for `best_ids`.
    and (filters.named_place_id is null or filters.sort = 'relevance' or filters.named_place_id in (place_id, city_id))
    and (filters.excluded_place_id is null or (filters.excluded_place_id in (place_id, city_id, region_id)) is not true)
    and (filters.reference is null or reference = filters.reference)
    and (filters.facets is null or facets @> filters.facets)
    and (filters.min_area is null or land_area >= filters.min_area)
    and (filters.max_area is null or land_area <= filters.max_area)
    and (filters.max_advance is null or advance_months <= filters.max_advance)
    and (filters.sample is null or lot <= filters.sample)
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
    and (filters.west is null or (is_pinned and longitude between filters.west and filters.east))
    and (filters.south is null or latitude between filters.south and filters.north);
$$;

create function private.in_order(inout low bigint, inout high bigint)
language sql
immutable
as $$
  select
    case when low > high then high else low end,
    case when low > high then low else high end;
$$;

-- Whoever types "for rent", or asks for a shop to rent, does not mind that the lister calls it a lease.
create function private.takes_any_letting(filters private.search_filters)
returns boolean
language sql
immutable
return filters.property_type is not null or filters.reading ? 'type';
