create function private.search_title(filters private.search_filters)
returns text
language sql
stable
as $$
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
      ' in ' || (select label from private.place_paths where id = filters.place_id),
      ' within ' || filters.radius || ' km of ' || coalesce(
        (select name from public.places where id = filters.centre_place_id),
        'the detected location'
      ),
      ' in Ghana'
    ),
    ' listed by ' || (select name from private.published_agents where id = filters.agent_id),
    ' matching “' || left(regexp_replace(filters.search, '^"([^"]+)"$', '\1'), 60) || '”'
  )
  from coalesce(
    (select plural from private.property_types where slug = filters.property_type),
    case filters.type when 'land' then 'Land' else 'Properties' end
  ) as kind;
$$;

create function private.search_cities()
returns jsonb
language sql
stable
as $$
  select coalesce(jsonb_agg(jsonb_build_object('name', name, 'slug', slug) order by name), '[]')
  from public.places
  -- Asking for one row keeps this to an index probe a city.
  left join lateral (
    select true as has_listings
    from private.search_entries
    where city_id = places.id
    order by published_at desc
    limit 1
  ) as newest on true
  where kind = 'city'
    and (has_listings or slug in ('accra', 'kumasi', 'takoradi', 'cape-coast', 'tamale'));
$$;

-- What the filter form offers.
create function private.search_choices()
returns jsonb
language sql
stable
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
    order by label
  )
);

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
    'leadImage', cards #> '{0,image,url}',
    'jsonLd', private.cards_json_ld(cards),
    'data', jsonb_build_object(
      'listings', private.with_distances(cards, parsed),
      'total', total,
      'page', page,
      'pageCount', page_count,
      'pageSize', page_size,
      'filters', private.describe_search_filters(parsed)
    ) || private.search_choices()
  );
end;
$$;

grant execute on function public.search_page to anon, authenticated;
