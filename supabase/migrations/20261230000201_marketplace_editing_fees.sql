-- The shape is EditableListing, and null for a listing that is not the caller's. The revision
-- is a digest of the fields, so it changes whoever writes them and by whatever route, and does not
-- change with a photo or a "still available". Publishing changes it, which stops a draft's autosave.
create or replace function public.editable_listing(listing_id bigint)
returns jsonb
language sql
stable
begin atomic
  select jsonb_build_object(
    'id', listing.id,
    'status', listing.status,
    'isPublic', private.is_public_listing(listing.id, listing.status),
    'revision', md5(fields::text || (listing.status = 'Draft')),
    'fields', fields
  )
  from public.properties as listing
  cross join jsonb_build_object(
    'reference', reference,
    'title', title,
    'description', description,
    'listing_type', listing_type,
    'category', category,
    'subcategory', subcategory,
    'bedrooms', bedrooms,
    'bathrooms', bathrooms,
    'area', area,
    'furnishing', furnishing,
    'amenities', amenities,
    'place_id', place_id,
    'location', location,
    'price', price,
    'price_type', price_type,
    'price_period', price_period,
    'vat_included', vat_included,
    'lease_term_months', lease_term_months,
    'advance_months', advance_months,
    'deposit', deposit,
    'deposit_months', deposit_months,
    'deposit_percent', deposit_percent,
    'commission', commission,
    'commission_months', commission_months,
    'commission_percent', commission_percent,
    'viewing_fee', viewing_fee,
    'plot_width', plot_width,
    'plot_length', plot_length,
    'tenure', tenure,
    'tenure_years_left', tenure_years_left,
    'grantor', grantor,
    'land_documents', land_documents,
    'contact', (
      select jsonb_build_object('name', name, 'phone', phone, 'whatsapp', whatsapp, 'email', email)
      from public.property_contacts
      where property_id = listing.id
    ),
    'position', (
      select jsonb_build_object(
        'latitude', pin.latitude,
        'longitude', pin.longitude,
        'digital_address', pin.digital_address,
        'publish_exact', pin.publish_exact
      )
      from public.property_positions as pin
      where pin.property_id = listing.id
    ),
    'videos', to_jsonb(array(
      select jsonb_build_object('url', video.url, 'title', video.title)
      from public.property_videos as video
      where video.property_id = listing.id
      order by video.sort_order
    ))
  ) as fields
  where listing.id = listing_id
    and listing.owner_id = auth.uid();
end;

-- Writes the fields named in `changes`, all or none, unless the listing has moved on from
-- a given `revision`. Either way it answers with the listing as it now is. It runs as the caller,
-- so every policy, grant and trigger applies as to a direct write.
create or replace function public.save_listing(
  listing_id bigint,
  changes jsonb,
  revision text default null,
  publish boolean default false
)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  stored public.properties;
  editable jsonb;
begin
  select * into stored from public.properties where id = listing_id for no key update;
  editable := public.editable_listing(listing_id);

  -- Locking needs the right to update, which a suspended owner lacks.
  if stored.id is null or editable is null then
    raise sqlstate 'PT404' using message = coalesce(
      public.suspension_notice(), 'This listing is gone, or you can no longer edit it.'
    );
  elsif jsonb_typeof(changes) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'The changes must be an object.';
  elsif editable ->> 'revision' <> revision then
    return jsonb_build_object('isSaved', false, 'listing', editable);
  end if;

  update public.properties
  set
    (
      reference, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
      area, furnishing, amenities, place_id, location, price, price_type, price_period,
      vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee,
      deposit_months, deposit_percent, commission_months, commission_percent,
      plot_width, plot_length, tenure, tenure_years_left, grantor, land_documents
    ) = (
      select
        reference, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
        area, furnishing, amenities, place_id, location, price, price_type, price_period,
        vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee,
        deposit_months, deposit_percent, commission_months, commission_percent,
        plot_width, plot_length, tenure, tenure_years_left, grantor, land_documents
      from jsonb_populate_record(stored, changes)
    ),
    status = case when publish and status in ('Draft', 'Withdrawn') then 'Available' else status end
  where id = listing_id;

  if changes ? 'contact' then
    delete from public.property_contacts where property_id = listing_id;
    insert into public.property_contacts (property_id, name, phone, whatsapp, email)
    select listing_id, name, phone, whatsapp, email
    from jsonb_populate_record(null::public.property_contacts, nullif(changes -> 'contact', 'null'))
    where changes -> 'contact' <> 'null';
  end if;

  if changes ? 'position' then
    delete from public.property_positions where property_id = listing_id;
    insert into public.property_positions
      (property_id, latitude, longitude, digital_address, publish_exact)
    select listing_id, latitude, longitude, digital_address, coalesce(publish_exact, false)
    from jsonb_populate_record(
      null::public.property_positions, nullif(changes -> 'position', 'null')
    )
    where changes -> 'position' <> 'null';
  end if;

  if changes ? 'videos' then
    delete from public.property_videos where property_id = listing_id;
    insert into public.property_videos (property_id, url, title, sort_order)
    select listing_id, video ->> 'url', video ->> 'title', place - 1
    from jsonb_array_elements(changes -> 'videos') with ordinality as listed (video, place);
  end if;

  return jsonb_build_object('isSaved', true, 'listing', public.editable_listing(listing_id));
end;
$$;
