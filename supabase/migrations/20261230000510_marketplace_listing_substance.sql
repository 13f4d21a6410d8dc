-- The files of a listing's photos and panoramas, with their captions.
create view private.listing_pictures
with (security_invoker = true)
as
select property_id, 'listing-photos' as bucket, unnest(array[card_path, full_path]) as path, alt as caption
from public.property_photos
union all
select property_id, 'listing-panoramas', unnest(array[preview_path, full_path]), name
from public.property_panoramas;

-- What an approval vouches for, by the name that people are given for each part. A part is a list
-- of claims, so taking one away or reordering them is no change.
create function private.listing_claims(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'title', jsonb_build_array(private.fold(listing.title)),
    'description', jsonb_build_array(private.fold(listing.description)),
    'details', array(
      select name || ' ' || value
      from jsonb_each_text(to_jsonb(listing)) as columns (name, value)
      where name in (
        'subcategory', 'bedrooms', 'bathrooms', 'area', 'furnishing', 'plot_width', 'plot_length',
        'tenure', 'tenure_years_left', 'grantor'
      )
      union all
      select private.fold(unnest(listing.amenities || listing.land_documents))
    ),
    'deal', jsonb_build_array(
      listing.listing_type, listing.category, listing.price_period, listing.lease_term_months
    ),
    'place', jsonb_build_array(listing.place_id, private.fold(listing.location)) || to_jsonb(array(
      select unnest(array[floor(latitude / 0.004) || ' ' || floor(longitude / 0.004), digital_address])
      from public.property_positions
      where property_id = listing.id
    )),
    -- The tag changes with the bytes, so another file under the same name is another picture.
    'pictures', array(
      select unnest(array[path, path || ' ' || (metadata ->> 'eTag'), private.fold(caption)])
      from private.listing_pictures
      left join storage.objects on (bucket_id, name) = (bucket, path)
      where property_id = listing.id
    ),
    'videos', array(
      select unnest(array[url, private.fold(title)])
      from public.property_videos
      where property_id = listing.id
    ),
    'contact', array(
      select unnest(array[private.fold(name), phone, whatsapp, email])
      from public.property_contacts
      where property_id = listing.id
    )
  );
$$;

create function private.listing_fees(listing public.properties)
returns bigint[]
language sql
immutable
as $$
  select array[listing.advance_months, listing.deposit, listing.commission, listing.viewing_fee];
$$;

-- A listing as it was last approved, or last public without approval. Changes are measured from
-- here and not from the previous edit, so that many small steps do not add up to a large one.
create table private.approved_listings (
  property_id bigint primary key references public.properties on delete cascade,
  title text not null,
  claims jsonb not null,
  price bigint,
  fees bigint[] not null,
  -- The parts that wait for approval.
  changes text[]
);

alter table private.approved_listings enable row level security;

select private.declare_personal_data('private.approved_listings', 'property_id');

create function private.changes_of_substance(
  approved private.approved_listings,
  listing public.properties
)
returns text[]
language sql
stable
as $$
  select array(
    select part
    from jsonb_each(private.listing_claims(listing)) as parts (part, claims)
    cross join jsonb_array_elements(parts.claims) as claim
    where claim <> 'null'
      and not approved.claims -> part @> claim
    union
    select 'price'
    where abs(listing.price - coalesce(approved.price, 0)) * 5 > coalesce(approved.price, 0)
    union
    select 'fees'
    from unnest(private.listing_fees(listing), approved.fees) as fees (fee, approved_fee)
    where fee > ceil(coalesce(approved_fee, 0) * 1.2)
    order by 1
  );
$$;
