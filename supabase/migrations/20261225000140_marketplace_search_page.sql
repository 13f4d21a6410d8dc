create function private.search_title(filters private.search_filters)
returns text
language sql
stable
as $$
  select concat(
    case filters.type
      when 'buy' then 'Properties for sale'
      when 'rent' then 'Properties for rent'
      when 'lease' then 'Properties for lease'
      when 'land' then 'Land'
      else 'Properties'
    end,
    ' in ' || coalesce((select label from private.place_paths where id = filters.place_id), 'Ghana'),
    ' matching “' || left(filters.search, 60) || '”'
  );
$$;

create function private.cities_with_listings()
returns jsonb
language sql
stable
as $$
  select coalesce(jsonb_agg(jsonb_build_object('name', name, 'slug', slug) order by name), '[]')
  from public.places
  -- Asking for one row keeps this to an index probe a city.
  cross join lateral (
    select
    from private.search_entries
    where city_id = places.id
    order by published_at desc
    limit 1
  ) as newest
  where kind = 'city';
$$;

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
  ids constant bigint[] := private.matching_ids(parsed, page_size, (page - 1) * page_size);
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
      'listings', cards,
      'total', total,
      'page', page,
      'pageCount', page_count,
      'pageSize', page_size,
      'filters', private.describe_search_filters(parsed),
      'cities', private.cities_with_listings()
    )
  );
end;
$$;

grant execute on function public.search_page to anon, authenticated;
