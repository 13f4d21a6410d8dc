-- One line for a link preview: "For Rent in Osu, Accra: GH₵12,500 a month. A bright flat…".
create function private.listing_preview_text(listing jsonb)
returns text
language sql
stable
as $$
  select case when length(line) > 200 then left(line, 199) || '…' else line end
  from concat(
    listing ->> 'listingType',
    ' in ' || (listing ->> 'location'),
    ': ',
    coalesce(
      'GH₵'
      || replace(to_char((listing ->> 'price')::numeric / 100, 'FM999,999,999,990.00'), '.00', '')
      || case listing ->> 'pricePeriod'
        when 'month' then ' a month'
        when 'year' then ' a year'
        when 'term' then ' for the whole term'
        else ''
      end,
      'Price on request'
    ),
    '.',
    ' ' || regexp_replace(listing ->> 'description', '\s+', ' ', 'g')
  ) as line;
$$;

create function private.listing_json_ld(listing jsonb)
returns jsonb
language sql
stable
as $$
  select jsonb_strip_nulls(jsonb_build_object(
    '@context', 'https://schema.org',
    '@type', 'RealEstateListing',
    'name', listing -> 'title',
    'description', listing -> 'description',
    'url', '/properties/' || (listing ->> 'id'),
    'datePosted', listing -> 'publishedAt',
    'image', jsonb_path_query_array(listing, '$.photos[*].fullUrl'),
    'about', jsonb_build_object(
      '@type', case listing ->> 'category' when 'Residential' then 'Accommodation' else 'Place' end,
      'numberOfBedrooms', listing -> 'bedrooms',
      'numberOfBathroomsTotal', listing -> 'bathrooms',
      'address', jsonb_build_object(
        '@type', 'PostalAddress',
        'addressLocality', listing -> 'location',
        'addressRegion', listing -> 'region',
        'addressCountry', 'GH'
      )
    ),
    'offers', case
      when listing ->> 'price' is not null then jsonb_build_object(
        '@type', 'Offer',
        'price', round((listing ->> 'price')::numeric / 100, 2),
        'priceCurrency', 'GHS',
        'availability', case
          when listing ->> 'status' in ('Let', 'Sold') then 'https://schema.org/SoldOut'
          else 'https://schema.org/InStock'
        end
      )
    end
  ));
$$;

-- The id is text, because it comes straight from the address bar.
create function public.listing_page(listing_id text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  wanted_id constant bigint := substring(listing_id from '^[1-9][0-9]{0,17}$');
  listing public.properties;
  details jsonb;
begin
  select * into listing
  from public.properties
  where id = wanted_id
    and (private.is_public_listing(id, status) or owner_id = auth.uid() or private.is_admin());

  if not found then
    return jsonb_build_object(
      'found', false,
      'title', 'Property not found',
      'description', null,
      'image', null,
      'jsonLd', null,
      'data', null
    );
  end if;

  details := private.listing_card(listing)
    || private.listing_whereabouts(listing)
    || private.listing_media(listing)
    || private.listing_terms(listing)
    || private.listing_people(listing)
    || jsonb_build_object(
      'description', listing.description,
      'furnishing', listing.furnishing,
      'amenities', listing.amenities,
      'reference', listing.reference,
      'confirmedAt', listing.confirmed_at,
      'isPublic', private.is_public_listing(listing.id, listing.status),
      'priceHistory', private.price_history(listing),
      'neighbourhoodMedian', private.neighbourhood_median(listing),
      'exchangeRates', private.stated_exchange_rates(),
      'similar', private.listing_cards(private.similar_listing_ids(listing))
    );

  return jsonb_build_object(
    'found', true,
    'title', listing.title,
    'description', private.listing_preview_text(details),
    'image', private.preview_image(listing.id),
    'jsonLd', private.listing_json_ld(details),
    'data', details
  );
end;
$$;

grant execute on function public.listing_page to anon, authenticated;
