-- The shape is ListingSummary. The caller decides who may see the listing.
create function private.listing_card(listing public.properties)
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    select jsonb_build_object(
      'id', listing.id,
      'title', listing.title,
      'location', coalesce(
        listing.location,
        (select label from private.place_paths where id = listing.place_id)
      ),
      'listingType', listing.listing_type,
      'category', listing.category,
      'subcategory', listing.subcategory,
      'status', listing.status,
      'price', listing.price,
      'priceType', listing.price_type,
      'pricePeriod', listing.price_period,
      'monthlyPrice', listing.monthly_price,
      'cashToMoveIn', listing.cash_to_move_in,
      'terms', private.listing_terms(listing) -> 'terms',
      'bedrooms', listing.bedrooms,
      'bathrooms', listing.bathrooms,
      'area', coalesce(
        listing.area,
        case listing.category when 'Land' then listing.plot_width * listing.plot_length end
      ),
      'plot', case
        when listing.plot_width is not null
        then jsonb_build_object('width', listing.plot_width, 'length', listing.plot_length)
      end,
      'plotSize', listing.plot_size,
      'offers', private.offer_summary(listing.id),
      'image', (
        select jsonb_build_object('url', listing.image_url, 'alt', coalesce(alt, listing.title))
        from public.property_photos
        where property_id = listing.id
        order by sort_order
        limit 1
      ),
      'photoCount', (select count(*) from public.property_photos where property_id = listing.id),
      'hasTour', exists (select from public.property_panoramas where property_id = listing.id)
        or exists (select from public.property_videos where property_id = listing.id),
      'isFeatured', exists (
        select from public.property_moderation where property_id = listing.id and is_featured
      ),
      'featuredUntil', (select max(ends_at) from private.running_placements where property_id = listing.id),
      'reservedUntil', (
        select max(lapses_at) from private.open_reservations where property_id = listing.id and status = 'Accepted'
      ),
      'hasVerifiedAgent', exists (
        select from private.published_agents where id = listing.agent_id and is_verified
      ),
      'isSample', listing.is_sample,
      'publishedAt', listing.published_at
    )
  );
end;
$$;

create function private.listing_cards(listing_ids bigint[])
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    select coalesce(jsonb_agg(private.listing_card(properties) order by wanted.ordinality), '[]')
    from unnest(listing_ids) with ordinality as wanted (id)
    join public.properties using (id)
  );
end;
$$;

-- Search engines read a page's cards from this.
create function private.cards_json_ld(cards jsonb)
returns jsonb
language sql
immutable
as $$
  select jsonb_build_object(
    '@context', 'https://schema.org',
    '@type', 'ItemList',
    'itemListElement', to_jsonb(array(
      select jsonb_build_object(
        '@type', 'ListItem',
        'position', ordinality,
        'name', card ->> 'title',
        'url', '/properties/' || (card ->> 'id')
      )
      from jsonb_array_elements(cards) with ordinality as listed (card)
    ))
  );
$$;

-- Link previews want the full size.
create function private.preview_image(listing_id bigint)
returns text
language sql
stable
as $$
  select private.storage_url('listing-photos', full_path)
  from public.property_photos
  where property_id = listing_id
  order by sort_order
  limit 1;
$$;
