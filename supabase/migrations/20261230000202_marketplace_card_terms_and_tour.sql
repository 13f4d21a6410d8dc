-- The shape is FeeShare, and null for a fee given as an amount.
create function private.fee_share(months numeric, percent numeric)
returns jsonb
language sql
stable
return case
  when months is not null then jsonb_build_object('months', trim_scale(months))
  when percent is not null then jsonb_build_object('percent', trim_scale(percent))
end;

create or replace function private.listing_terms(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'terms', jsonb_build_object(
      'leaseTermMonths', listing.lease_term_months,
      'advanceMonths', listing.advance_months,
      'advance', private.advance_due(listing.price, listing.price_period, listing.advance_months),
      'deposit', listing.deposit,
      'depositShare', private.fee_share(listing.deposit_months, listing.deposit_percent),
      'commission', listing.commission,
      'commissionShare', private.fee_share(listing.commission_months, listing.commission_percent),
      'viewingFee', listing.viewing_fee,
      'vatIncluded', listing.vat_included
    ),
    'land', case listing.category
      when 'Land' then jsonb_build_object(
        'tenure', listing.tenure,
        'yearsLeft', listing.tenure_years_left,
        'grantor', listing.grantor,
        'documents', listing.land_documents
      )
    end
  );
$$;

-- The shape is ListingSummary. The caller decides who may see the listing.
create or replace function private.listing_card(listing public.properties)
returns jsonb
language sql
stable
as $$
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
    'hasVerifiedAgent', exists (
      select from private.published_agents where id = listing.agent_id and is_verified
    ),
    'isSample', listing.is_sample,
    'publishedAt', listing.published_at
  );
$$;

-- The listing's own page decides what the id means, and who may see it.
create or replace function public.tour_page(listing_id text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  page constant jsonb := public.listing_page(listing_id);
  listing public.properties;
begin
  select * into listing
  from public.properties
  where id = (page #>> '{data,id}')::bigint;

  if not found then
    return page;
  end if;

  return page || jsonb_build_object(
    'title', concat(
      case when (page #>> '{data,hasTour}')::boolean then 'Virtual tour: ' end, listing.title
    ),
    'data', (page -> 'data') || jsonb_build_object(
      'rooms', private.tour_rooms(listing.id),
      'similar', private.listing_cards(private.similar_tour_ids(listing))
    )
  );
end;
$$;
