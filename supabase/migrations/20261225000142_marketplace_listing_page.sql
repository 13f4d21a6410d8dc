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
