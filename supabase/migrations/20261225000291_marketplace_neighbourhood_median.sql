-- The price of a sale, or what anything else costs by the month.
create function private.like_for_like_price(listing public.properties)
returns bigint
language sql
immutable
return case listing.price_period
  when 'term' then round(listing.price::numeric / listing.lease_term_months)::bigint
  else coalesce(listing.monthly_price, listing.price)
end;

-- Homes compare by bedrooms, and the rest by size. Samples never move a real median.
create function private.is_comparable(listing public.properties, other public.properties)
returns boolean
language sql
immutable
return other.listing_type = listing.listing_type
  and other.category = listing.category
  and other.subcategory is not distinct from listing.subcategory
  and other.is_sample = listing.is_sample
  and case listing.category
    when 'Residential' then other.bedrooms = listing.bedrooms
    else coalesce(other.area, other.plot_width * other.plot_length)::numeric
      / coalesce(listing.area, listing.plot_width * listing.plot_length) between 0.8 and 1.25
  end;

-- Null unless the listing is one of at least five like it on the market in its neighbourhood.
create function private.neighbourhood_median(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'price', private.like_for_like_price(listing),
    'median', round(
      percentile_cont(0.5) within group (order by private.like_for_like_price(other))
    )::bigint,
    'count', count(*)
  )
  from private.search_entries as entry
  join public.places on places.id = entry.place_id and places.kind = 'neighbourhood'
  join public.properties as other on other.id = entry.property_id
  where entry.place_id = listing.place_id
    and entry.listing_type = listing.listing_type
    and other.price is not null
    and private.is_comparable(listing, other)
  having count(*) >= 5
    and bool_or(other.id = listing.id);
$$;
