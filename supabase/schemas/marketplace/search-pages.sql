-- What every search calls is PL/pgSQL, which keeps its plans. Planning would take longer than running.
create function private.search_title(filters private.search_filters)
returns text
language plpgsql
stable
as $$
begin
  return (
    select concat(
      case
        when filters.min_beds = filters.max_beds then filters.min_beds || '-bedroom ' || lower(kind)
        else kind
      end,
      case filters.type
        when 'buy' then ' for sale'
        when 'rent' then ' for rent'
        when 'lease' then ' for lease'
      end,
      coalesce(
        ' in ' || (
          select string_agg(name, ' or ') from public.places where id = any (filters.place_ids)
        ),
        ' in ' || (select label from private.place_paths where id = filters.place_id),
        ' within ' || filters.radius || ' km of ' || coalesce(private.centre_of(filters) ->> 'name', 'the detected location'),
        ' in Ghana'
      ),
      ' listed by ' || (select name from private.published_agents where id = filters.agent_id),
      case when filters.is_loose is not true then
        ' matching “' || left(regexp_replace(filters.search, '^"([^"]+)"$', '\1'), 60) || '”'
      end
    )
    from coalesce(
      (select plural from private.property_types where slug = filters.property_type),
      case filters.type when 'land' then 'Land' else 'Properties' end
    ) as kind
  );
end;
$$;

create function private.main_cities()
returns text[]
language sql
immutable
return '{accra,tema,kumasi,takoradi,cape-coast,tamale}'::text[];

-- The main cities and every town with listings, at one probe of the index each.
create function private.search_cities()
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    with recursive listed (id) as (
      select min(city_id) from private.search_entries
      union all
      select (select min(city_id) from private.search_entries where city_id > listed.id)
      from listed
      where id is not null
    )
    select coalesce(jsonb_agg(jsonb_build_object('name', label, 'slug', slug) order by label), '[]')
    from public.places
    join private.place_paths using (id)
    where id = any (array(
      select id from listed
      union all
      select id from public.places where slug = any (private.main_cities())
    ))
  );
end;
$$;

-- What the filter form offers.
create function private.search_choices(filters private.search_filters)
returns jsonb
language plpgsql
stable
as $$
begin
  return jsonb_build_object(
    'cities', private.search_cities(),
    'propertyTypes', array(
      select jsonb_build_object('name', name, 'slug', slug)
      from private.property_types
      order by name
    ),
    'amenities', array(
      select jsonb_build_object('name', name, 'slug', slug)
      from public.amenities
      order by id
    ),
    'areas', array(
      select jsonb_build_object('name', label, 'slug', slug)
      from public.places
      join private.place_paths using (id)
      where latitude is not null
        and (is_broad or id = filters.place_id or slug = any (private.main_cities()))
      order by label
    ),
    'facets', private.describe_facets(null)
  );
end;
$$;

-- Gives each card its distance in metres, when the search has a centre and the listing a position.
create function private.with_distances(cards jsonb, filters private.search_filters)
returns jsonb
language sql
stable
return case when filters.latitude is null then cards else to_jsonb(array(
  select card || jsonb_build_object('distance', round(extensions.st_distance(
    location_geog,
    extensions.st_point(filters.longitude, filters.latitude, 4326)::extensions.geography
  )))
  from jsonb_array_elements(cards) with ordinality as listed (card)
  join private.search_entries on property_id = (card ->> 'id')::bigint
  order by ordinality
)) end;

create function public.search_page(filters jsonb default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  page_size constant integer := 12;
  parsed constant private.search_filters := private.parse_search_filters(filters);
  total constant integer := private.count_matches(parsed);
  page_count constant integer := greatest(ceil(total::numeric / page_size), 1);
  page constant integer := least(parsed.page, page_count);
  ids constant bigint[] := private.page_of_ids(parsed, total, page_size, (page - 1) * page_size);
  cards constant jsonb := private.listing_cards(ids);
  title constant text := private.search_title(parsed);
begin
  return jsonb_build_object(
    'found', true,
    'title', title,
    'description', format(
      '%s: %s %s, with prices in cedis and the fees that each lister states.',
      title,
      to_char(total, 'FM999,999,990'),
      case total when 1 then 'listing' else 'listings' end
    ),
    'image', private.preview_image(ids[1]),
    'jsonLd', private.cards_json_ld(cards),
    'data', jsonb_build_object(
      'listings', private.with_distances(cards, parsed),
      'total', total,
      'page', page,
      'pageCount', page_count,
      'pageSize', page_size,
      'filters', private.describe_search_filters(parsed)
    ) || private.search_choices(parsed)
  );
end;
$$;

grant execute on function public.search_page to anon, authenticated, service_role;

-- The places that the last words of a search may be the start of, or a misspelling of. `search` is
-- the whole text with the place in place of those words.
create function public.suggest_places(typed text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with endings as (
    select parts[1] as before, private.fold(parts[2]) as ending, word_count
    from generate_series(1, 4) as word_count
    cross join regexp_match(
      rtrim(left(typed, 200)),
      format('^(|.*\s)(\S+(?:\s+\S+){%s})$', word_count - 1)
    ) as parts
    where length(private.fold(parts[2])) >= 2
  ),
  names as materialized (
    select place_id as id, phrase from private.place_names
    union all
    -- With its town, for whoever has typed on past the name.
    select id, private.fold(label)
    from private.place_paths
    where id in (
      select place_id
      from private.place_names
      join endings on starts_with(ending, phrase || ' ')
    )
  ),
  candidates as (
    select distinct on (id) id, before, word_count, closeness
    from endings
    cross join names
    cross join lateral (
      select case
        when phrase = ending then 0
        when starts_with(phrase, ending) then 1
        when strpos(phrase, ' ' || ending) > 0 and length(ending) >= 3 then 2
        when extensions.levenshtein_less_equal(ending, phrase, 2) > 2 then null
        when private.is_misspelt_place(ending, phrase) then 3
      end
    ) as fit (closeness)
    where closeness is not null
    order by id, word_count desc, closeness
  )
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'slug', slug, 'label', label, 'search', before || label)
    from candidates
    join public.places using (id)
    join private.place_paths using (id)
    -- "east leg" is about East Legon, not about whatever begins with "leg".
    where word_count = (select max(word_count) from candidates)
    order by
      closeness,
      slug = any (private.main_cities()) desc,
      (select true from private.search_entries where place_id = places.id limit 1),
      is_broad desc,
      places.id
    limit 6
  ));
$$;

grant execute on function public.suggest_places to anon, authenticated, service_role;

-- How many listings a query would find after each of up to twelve changes to it, for suggesting
-- which filter to relax.
create function public.count_alternatives(filters jsonb, changes jsonb)
returns jsonb
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select private.count_matches(private.parse_search_filters(filters || change))
  from jsonb_path_query(changes, '$[0 to 11]') as change
));

grant execute on function public.count_alternatives to anon, authenticated, service_role;

-- Where a search's map opens: on the area that was searched, or else around all of its matches.
create function public.map_overview(filters jsonb default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  parsed constant private.search_filters := private.parse_search_filters(filters);
begin
  return (
    select jsonb_build_object(
      'searchedArea', case when parsed.west is not null then jsonb_build_object(
        'west', parsed.west, 'south', parsed.south, 'east', parsed.east, 'north', parsed.north
      ) end,
      'extent', case when bool_or(is_pinned) then jsonb_build_object(
        'west', min(longitude) filter (where is_pinned), 'south', min(latitude) filter (where is_pinned),
        'east', max(longitude) filter (where is_pinned), 'north', max(latitude) filter (where is_pinned)
      ) end,
      'unplaced', count(*) filter (where not is_pinned)
    )
    from private.matching_entries(parsed)
  );
end;
$$;

-- In degrees: 64 pixels at this zoom, doubled until at most twenty span the area. The grid is the
-- world's and not the screen's, so a cluster stays as it is while the map is moved.
create function private.map_cell_size(zoom integer, span double precision)
returns double precision
language sql
immutable
return 90 / 2 ^ least(
  greatest(zoom, 0),
  floor(ln(20 * 90 / greatest(span, 0.001)) / ln(2))
);

-- One marker for each cell that holds a match. `area` is west,south,east,north.
create function public.map_markers(filters jsonb, area text, zoom integer)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  parsed private.search_filters := private.parse_search_filters(filters);
  shown record;
  cell double precision;
begin
  select * into shown
  from private.parse_bounds(area);

  if not found then
    return '[]';
  end if;

  cell := private.map_cell_size(zoom, greatest(shown.east - shown.west, shown.north - shown.south));
  parsed.west := greatest(parsed.west, shown.west);
  parsed.south := greatest(parsed.south, shown.south);
  parsed.east := least(parsed.east, shown.east);
  parsed.north := least(parsed.north, shown.north);

  return to_jsonb(array(
    with cells as (
      select
        count(*) as count,
        min(property_id) as first_id,
        avg(latitude) as latitude,
        avg(longitude) as longitude,
        min(longitude) as west,
        min(latitude) as south,
        max(longitude) as east,
        max(latitude) as north
      from private.matching_entries(parsed)
      group by floor(latitude / cell), floor(longitude / cell)
    )
    select jsonb_build_object(
      'id', first_id,
      'count', count,
      'latitude', cells.latitude,
      'longitude', cells.longitude,
      'area', jsonb_build_object('west', west, 'south', south, 'east', east, 'north', north),
      'listing', (
        select jsonb_build_object('title', title, 'price', price, 'pricePeriod', price_period)
        from public.properties
        where id = first_id
          and count = 1
      )
    )
    from cells
    order by first_id
  ));
end;
$$;

grant execute
on function public.map_overview, public.map_markers
to anon, authenticated, service_role;
