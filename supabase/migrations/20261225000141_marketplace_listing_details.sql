create function private.listing_whereabouts(listing public.properties)
returns jsonb
language sql
stable
as $$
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
  );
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

create function private.listing_terms(listing public.properties)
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
      'commission', listing.commission,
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
  )
  select private.four_from_rings(
    array(
      select property_id
      from alike
      where place_id = listing.place_id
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
