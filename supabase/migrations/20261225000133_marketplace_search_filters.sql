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
  page integer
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

  filters.type := substring(lower(query ->> 'type') from '^(buy|rent|lease|land)$');
  filters.agent_id := substring(query ->> 'agent' from '^[1-9][0-9]{0,14}$');
  filters.min_price := private.parse_cedis(query ->> 'minPrice');
  filters.max_price := private.parse_cedis(query ->> 'maxPrice');
  filters.max_cash := private.parse_cedis(query ->> 'maxCash');
  filters.min_beds := private.parse_count(query ->> 'minBeds');
  filters.max_beds := private.parse_count(query ->> 'maxBeds');
  filters.min_baths := private.parse_count(query ->> 'minBaths');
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
