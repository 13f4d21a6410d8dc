create function private.listing_whereabouts(listing public.properties)
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    select jsonb_build_object(
      'neighbourhood', (
        select jsonb_build_object('name', name, 'slug', slug)
        from public.places
        where id = listing.place_id
          and kind = 'neighbourhood'
      ),
      'city', (
        select jsonb_build_object('name', name, 'slug', slug)
        from public.places
        where id = (select city_id from private.place_paths where id = listing.place_id)
      ),
      'region', (select region from private.place_paths where id = listing.place_id),
      'position', (
        select jsonb_build_object(
          'latitude', listing.latitude,
          'longitude', listing.longitude,
          'isExact', publish_exact,
          'digitalAddress', case when publish_exact then digital_address end
        )
        from public.property_positions
        where property_id = listing.id
      )
    )
  );
end;
$$;

create function private.listing_media(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'photos', to_jsonb(array(
      select jsonb_build_object(
        'cardUrl', private.storage_url('listing-photos', card_path),
        'fullUrl', private.storage_url('listing-photos', full_path),
        'alt', coalesce(alt, listing.title)
      )
      from public.property_photos
      where property_id = listing.id
      order by sort_order
    )),
    'videos', to_jsonb(array(
      select jsonb_build_object('url', url, 'title', title)
      from public.property_videos
      where property_id = listing.id
      order by sort_order
    ))
  );
$$;

create function private.listing_people(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'contact', (
      select jsonb_build_object('name', name, 'phone', phone, 'whatsapp', whatsapp, 'email', email)
      from public.property_contacts
      where property_id = listing.id
    ),
    'hasVerifiedNumber', private.has_verified_number(listing),
    'agency', (
      select jsonb_build_object('id', id, 'name', name)
      from private.agency_profiles
      where id = listing.agency_id
        and is_public
    ),
    'agent', (
      select jsonb_build_object(
        'id', id,
        'name', name,
        'title', title,
        'imageUrl', image_url,
        'licenceNumber', licence_number,
        'experience', experience,
        'isVerified', is_verified,
        'isSample', is_sample
      )
      from private.published_agents
      where id = listing.agent_id
    )
  );
$$;

-- Four different ids, from the nearest ring outwards.
create function private.four_from_rings(nearest bigint[], farther bigint[], farthest bigint[])
returns bigint[]
language sql
immutable
return array(
  select id
  from (values (1, nearest), (2, farther), (3, farthest)) as rings (ring, ids), unnest(ids) as id
  group by id
  order by min(ring), id desc
  limit 4
);

create function private.similar_listing_ids(listing public.properties)
returns bigint[]
language sql
stable
as $$
  with alike as not materialized (
    select *
    from private.search_entries
    where category = listing.category
      and listing_type = listing.listing_type
      and property_id <> listing.id
      and (offer_group is null or not private.is_repeat(property_id, listing.id))
  )
  select private.four_from_rings(
    array(
      select property_id
      from (select * from alike where place_id = listing.place_id order by published_at desc limit 500) as newest
      order by abs(comparison_price - coalesce(listing.monthly_price, listing.price)), property_id
      limit 4
    ),
    array(
      select property_id
      from alike
      where city_id = (select city_id from private.place_paths where id = listing.place_id)
      order by published_at desc
      limit 4
    ),
    array(select property_id from alike order by published_at desc limit 4)
  );
$$;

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
    and (private.is_public_listing(id, status) or private.keeps(owner_id, agency_id) or private.is_admin());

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
      'moderation', private.moderation_of(listing.id),
      'priceHistory', private.price_history(listing),
      'neighbourhoodMedian', private.neighbourhood_median(listing),
      'exchangeRates', private.stated_exchange_rates(),
      'allOffers', private.offers_of(listing.id),
      'areaPage', (
        select jsonb_build_object('name', name, 'slug', slug)
        from private.search_entries
        join public.places on places.id = search_entries.place_id
        where property_id = listing.id
      ),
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

grant execute on function public.listing_page to anon, authenticated, service_role;

-- The shape is TourRoom. The caller decides who may see the listing.
create function private.tour_rooms(listing_id bigint)
returns jsonb
language sql
stable
as $$
  select to_jsonb(array(
    select jsonb_build_object(
      'id', room.id,
      'name', room.name,
      'previewUrl', private.storage_url('listing-panoramas', room.preview_path),
      'fullUrl', private.storage_url('listing-panoramas', room.full_path),
      'startYaw', room.start_yaw,
      'doors', to_jsonb(array(
        select jsonb_build_object('to', to_panorama_id, 'yaw', yaw, 'pitch', pitch)
        from public.panorama_doors
        where property_id = listing_id
          and from_panorama_id = room.id
        order by yaw, id
      ))
    )
    from public.property_panoramas as room
    where room.property_id = listing_id
    order by room.sort_order
  ));
$$;

-- Of the same category: the same deal with a tour, then the same deal nearby, then any deal.
create function private.similar_tour_ids(listing public.properties)
returns bigint[]
language sql
stable
as $$
  with alike as not materialized (
    select *
    from private.search_entries
    where category = listing.category
      and property_id <> listing.id
  )
  select private.four_from_rings(
    array(
      select property_id
      from alike
      where listing_type = listing.listing_type
        and property_id in (select property_id from public.property_panoramas)
      order by published_at desc
      limit 4
    ),
    private.similar_listing_ids(listing),
    array(select property_id from alike order by published_at desc limit 4)
  );
$$;

-- The listing's own page decides what the id means, and who may see it.
create function public.tour_page(listing_id text)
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

grant execute on function public.tour_page to anon, authenticated, service_role;
