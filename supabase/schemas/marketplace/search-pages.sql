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
  select card || jsonb_build_object('distance', case when is_pinned then round(
    -- The arc over the straight line.
    2 * 6371000 * asin(least(sqrt(private.squared_length(x - filters.x, y - filters.y, z - filters.z)) / 2 / 6371000, 1))
  ) end)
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
-- Only what reads `matching_entries` gains by a plan for each search, and says so itself.
set plan_cache_mode = force_generic_plan
as $$
declare
  page_size constant integer := 12;
  parsed constant private.search_filters := private.parse_search_filters(filters);
  -- A page costs as much as all those before it, so they end after 10,000 listings.
  most_pages constant integer := 834;
  total integer := private.count_matches(parsed);
  page integer := least(parsed.page, most_pages);
  paid constant bigint[] := private.leading_ids(parsed);
  -- One more, to tell whether a rounded total has another page.
  ids bigint[] := paid || private.without(private.first_ids(parsed, total, page * page_size + 1), paid);
  title constant text := private.search_title(parsed);
  page_count integer;
  cards jsonb;
begin
  total := case
    when cardinality(ids) <= page * page_size then cardinality(ids)
    else greatest(total, trunc(cardinality(ids), -3))
  end;
  page_count := least(ceil(greatest(total, cardinality(ids), 1)::numeric / page_size), most_pages);
  page := least(page, page_count);
  ids := ids[(page - 1) * page_size + 1:page * page_size];
  cards := private.listing_cards(ids);
  return jsonb_build_object(
    'found', true,
    'title', title,
    'description', format(
      '%s: %s, with prices in cedis and the fees that each lister states.',
      title,
      private.count_in_words(total, 'listing', 'listings')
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
