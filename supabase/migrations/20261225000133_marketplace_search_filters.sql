-- A null field does not filter.
create type private.search_filters as (
  search text,
  all_words tsquery,
  any_word tsquery,
  named_place_id integer,
  type text,
  place_id integer,
  place_kind text,
  min_price bigint,
  max_price bigint,
  amenity_ids integer[],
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
    * case parts[2] when 'k' then 1e5 when 'm' then 1e8 else 1e2 end
  )::bigint
  from regexp_match(
    lower(left(typed, 40)),
    '^\s*(?:gh[₵¢sc]|[₵¢])?\s*((?:[0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,3})?)\s*([km])?\s*$'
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

-- The one reader of the search page's query. It ignores whatever it does not understand.
create function private.parse_search_filters(query jsonb)
returns private.search_filters
language plpgsql
stable
as $$
declare
  filters private.search_filters;
begin
  filters.search := nullif(left(trim(regexp_replace(query ->> 'search', '\s+', ' ', 'g')), 200), '');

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

  filters.type := substring(lower(query ->> 'type') from '^(buy|rent|lease|land)$');
  filters.min_price := private.parse_cedis(query ->> 'minPrice');
  filters.max_price := private.parse_cedis(query ->> 'maxPrice');
  filters.sort := coalesce(
    substring(lower(query ->> 'sort') from '^(newest|price-asc|price-desc)$'),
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
    'search', filters.search,
    'type', filters.type,
    'location', (
      select jsonb_build_object('name', name, 'slug', slug, 'kind', kind)
      from public.places
      where id = filters.place_id
    ),
    'minPrice', filters.min_price,
    'maxPrice', filters.max_price,
    'amenities', to_jsonb(array(
      select jsonb_build_object('name', name, 'slug', slug)
      from public.amenities
      where id = any (filters.amenity_ids)
      order by id
    )),
    'bounds', nullif(concat_ws(',', filters.west, filters.south, filters.east, filters.north), ''),
    'sort', filters.sort
  );
$$;
