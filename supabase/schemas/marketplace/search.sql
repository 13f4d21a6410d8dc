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
  max_baths integer
);

-- Reads cedis as people type them (1,200,000, 350k, GH₵ 1.2m) into pesewas, or null.
create function private.parse_cedis(typed text)
returns bigint
language sql
immutable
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

-- Gives no row unless the text is latitude,longitude in degrees, or a place that has a position.
create function private.parse_centre(typed text)
returns table (place_id integer, latitude float8, longitude float8)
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
    return query select null::integer, degrees[1], degrees[2];
  elsif typed <> '' then
    return query
      select place.id, place.latitude, place.longitude
      from private.find_place(left(typed, 200)) as place
      where place.latitude is not null;
  end if;
end;
$$;

create function private.parse_count(typed text)
returns integer
language sql
immutable
return substring(typed from '^[0-9]{1,2}$')::integer;

-- The one reader of the search page's query. It ignores whatever it does not understand.
create function private.parse_search_filters(query jsonb)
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

create function private.describe_search_filters(filters private.search_filters)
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

create function private.count_matches(filters private.search_filters)
returns integer
language plpgsql
stable
set plan_cache_mode = force_custom_plan
-- Named here so that the change below ends with the call.
set enable_seqscan = on
as $$
begin
  -- For a common word the planner would search every listing's text, which is slower than the index.
  if filters.all_words is not null then
    perform set_config('enable_seqscan', 'off', true);
  end if;

  return (select count(*) from private.matching_entries(filters));
end;
$$;

-- The id ends every order, so that no listing repeats or goes missing between pages.
create function private.matching_ids(filters private.search_filters, take integer, skip integer)
returns bigint[]
language plpgsql
stable
set plan_cache_mode = force_custom_plan
as $$
begin
  return array(
    select property_id
    from private.matching_entries(filters)
    order by
      case filters.sort when 'price-asc' then comparison_price end asc nulls last,
      case filters.sort when 'price-desc' then comparison_price end desc nulls last,
      case filters.sort when 'cash-asc' then cash_to_move_in end asc nulls last,
      case filters.sort
        when 'distance' then private.squared_length(x - filters.x, y - filters.y, z - filters.z)
      end asc nulls last,
      case filters.sort
        when 'relevance' then (filters.named_place_id in (place_id, city_id)) is true
      end desc,
      case filters.sort
        when 'relevance' then ts_rank('{0.02, 0.1, 0.3, 1}', document, filters.any_word)
      end desc,
      published_at desc,
      property_id desc
    limit take
    offset skip
  );
end;
$$;

-- The same, with two shortcuts for searches that match many listings.
create function private.page_of_ids(filters private.search_filters, total integer, take integer, skip integer)
returns bigint[]
language plpgsql
stable
as $$
declare
  nearer private.search_filters := filters;
  kilometres double precision;
  ids bigint[];
begin
  -- Words that so many listings share hardly tell them apart, and ranking reads every one.
  if filters.sort = 'relevance' and total > 10000 then
    filters.sort := 'newest';
  end if;

  -- A smaller circle that fills the page gives the same page, from far fewer rows.
  if filters.sort = 'distance' and total > 1000 then
    foreach kilometres in array '{1,4,16}'::float8[] loop
      exit when kilometres >= filters.radius;
      nearer.radius := kilometres;
      ids := private.matching_ids(nearer, take, skip);

      if cardinality(ids) = take then
        return ids;
      end if;
    end loop;
  end if;

  return private.matching_ids(filters, take, skip);
end;
$$;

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

-- Whoever types "for rent", or asks for a shop to rent, does not mind that the lister calls it a lease.
create function private.takes_any_letting(filters private.search_filters)
returns boolean
language sql
immutable
return filters.property_type is not null or filters.reading ? 'type';
