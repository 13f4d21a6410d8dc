create or replace function public.home_page()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  featured_ids constant bigint[] := array(
    select property_id
    from public.property_moderation
    join private.search_entries using (property_id)
    where is_featured
    order by published_at desc, property_id desc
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
