create function private.newest_listing_ids(take integer, leave_out bigint[])
returns bigint[]
language sql
stable
return array(
  select property_id
  from private.search_entries
  where property_id <> all (leave_out)
    and (offer_group is null or not private.is_repeat(property_id))
  order by published_at desc, property_id desc
  limit take
);

create function private.market_counts()
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'listings', private.whole_count(count(*), '{}'),
    'buy', private.whole_count(count(*) filter (where listing_type = 'For Sale'), '{"type": "buy"}'),
    'rent', private.whole_count(count(*) filter (where listing_type = 'For Rent'), '{"type": "rent"}'),
    'lease', private.whole_count(count(*) filter (where listing_type = 'For Lease'), '{"type": "lease"}'),
    'land', private.whole_count(count(*) filter (where category = 'Land'), '{"type": "land"}'),
    'verifiedAgents', (select count(*) from private.published_agents where is_verified)
  )
  from private.sampled_entries();
$$;

create function private.busiest_cities()
returns jsonb[]
language sql
stable
return array(
  select jsonb_build_object(
    'name', city.name,
    'slug', city.slug,
    'region', region.name,
    'count', private.whole_count(counted.listings, jsonb_build_object('location', city.slug)),
    'imageUrl', (
      select properties.image_url
      from private.search_entries as entry
      join public.properties on properties.id = entry.property_id
      where entry.city_id = city.id
        and properties.image_url is not null
      order by entry.published_at desc
      limit 1
    )
  )
  from (select city_id, count(*) as listings from private.sampled_entries() group by city_id) as counted
  join public.places as city on city.id = counted.city_id
  join public.places as region on region.id = city.region_id
  order by counted.listings desc, city.name
  limit 12
);

create function private.busiest_neighbourhoods()
returns jsonb[]
language sql
stable
return array(
  select jsonb_build_object(
    'name', place.name,
    'slug', place.slug,
    'city', city.name,
    'count', private.whole_count(counted.listings, jsonb_build_object('location', place.slug))
  )
  from (select place_id, count(*) as listings from private.sampled_entries() group by place_id) as counted
  join public.places as place on place.id = counted.place_id
  join public.places as city on city.id = place.city_id
  order by counted.listings desc, place.name
  limit 8
);

create function private.service_claims()
returns jsonb[]
language sql
stable
return array(
  select jsonb_build_object(
    'name', name,
    'slug', slug,
    'count', private.whole_count(
      (select count(*) from private.sampled_entries() where amenities.id = any (amenity_ids)),
      jsonb_build_object('amenities', slug)
    )
  )
  from public.amenities
  where is_service_claim
  order by id
);

create index on public.properties (id) where is_sample;

create function public.home_page()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  featured_ids constant bigint[] := array(
    select property_id
    from (
      -- Paid placements come first, and take turns by the hour.
      select property_id, md5(concat(property_id, date_trunc('hour', now()))) as turn from private.running_placements
      union all
      select property_id, null from public.property_moderation where is_featured
    ) as featured
    join private.search_entries using (property_id)
    group by property_id, published_at
    order by min(turn), published_at desc, property_id desc
    limit 3
  );
  latest_ids constant bigint[] := private.newest_listing_ids(6, featured_ids);
  featured constant jsonb := private.listing_cards(featured_ids);
  latest constant jsonb := private.listing_cards(latest_ids);
begin
  return jsonb_build_object(
    'found', true,
    'title', 'Homes and land to buy, rent or lease in Ghana',
    'description', 'Search houses, apartments, rooms, shops and land across Ghana, '
      || 'with prices in cedis and the fees that each lister states.',
    'image', private.preview_image((featured_ids || latest_ids)[1]),
    'jsonLd', private.cards_json_ld(featured || latest),
    'data', jsonb_build_object(
      'featured', featured,
      'latest', latest,
      'counts', private.market_counts(),
      'cities', private.busiest_cities(),
      'neighbourhoods', private.busiest_neighbourhoods(),
      'serviceClaims', private.service_claims(),
      'hasSamples', exists (
        select
        from public.properties
        join private.search_entries on property_id = id
        where is_sample
      )
    )
  );
end;
$$;

grant execute on function public.home_page to anon, authenticated, service_role;

-- The listings on the market, in an order that a new one does not disturb. Page 0 has only the count.
create function public.listing_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'pageCount', (select ceil(count(*) / 5000.0) from private.search_entries),
    'entries', array(
      select jsonb_build_object(
        'parameters', jsonb_build_object('id', id::text),
        'modified', date_trunc('second', updated_at)
      )
      from (
        select property_id
        from private.search_entries
        where page > 0
        order by property_id
        limit 5000
        offset (greatest(page, 1) - 1) * 5000::bigint
      ) as listed
      join public.properties on id = property_id
      order by id
    )
  );
$$;

grant execute on function public.listing_sitemap to anon, authenticated, service_role;
