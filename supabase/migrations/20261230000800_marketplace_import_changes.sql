-- A changed row that updates its listing is recognised by its new values from then on.
grant update (fingerprint) on public.property_imports to authenticated;

create policy "Listers fingerprint their own listings again"
on public.property_imports for update to authenticated
using (owner_id = (select auth.uid()) and private.can_edit_listing(property_id));

-- Writes one row, wholly or not at all, and gives the reason when it does not. It runs as the
-- caller, so an import can do nothing that the lister could not do by hand.
create or replace function private.import_listing(item jsonb)
returns text
language plpgsql
as $$
declare
  stored public.properties;
  wanted public.properties;
  pin public.property_positions;
  contact public.property_contacts;
begin
  if item ? 'id' then
    select * into stored
    from public.properties
    where id = (item ->> 'id')::bigint
      and owner_id = auth.uid()
    for update;

    if not found then
      return 'missing';
    end if;
  else
    -- It is there already when a batch is sent again because its answer was lost.
    if exists (
      select
      from public.properties
      where owner_id = auth.uid()
        and reference = item #>> '{columns,reference}'
    ) or exists (
      select
      from public.property_imports
      where owner_id = auth.uid()
        and fingerprint = item ->> 'fingerprint'
    ) then
      return null;
    end if;

    -- A draft until it has its pin, so that it is indexed for search once.
    insert into public.properties (title)
    values (item #>> '{columns,title}')
    returning * into stored;
  end if;

  if stored.version <> (item ->> 'version')::integer then
    -- Unless the newer version is this very change, sent before.
    select * into pin from public.property_positions where property_id = stored.id;
    select * into contact from public.property_contacts where property_id = stored.id;

    return case
      when to_jsonb(stored) <> to_jsonb(stored) || (item -> 'columns')
        or not to_jsonb(pin) @> coalesce(item -> 'position', '{}')
        or not to_jsonb(contact) @> coalesce(item -> 'contact', '{}')
      then 'edited'
    end;
  end if;

  if item ? 'fingerprint' then
    insert into public.property_imports (property_id, fingerprint)
    values (stored.id, item ->> 'fingerprint')
    on conflict (property_id) do update
    set fingerprint = excluded.fingerprint;
  end if;

  if item ? 'position' then
    pin := jsonb_populate_record(pin, item -> 'position');

    insert into public.property_positions (
      property_id, latitude, longitude, digital_address, publish_exact
    )
    values (stored.id, pin.latitude, pin.longitude, pin.digital_address, pin.publish_exact)
    on conflict (property_id) do update
    set (latitude, longitude, digital_address, publish_exact)
      = (pin.latitude, pin.longitude, pin.digital_address, pin.publish_exact);
  end if;

  if item ? 'contact' then
    contact := jsonb_populate_record(contact, item -> 'contact');

    insert into public.property_contacts (property_id, name, phone, whatsapp, email)
    values (stored.id, contact.name, contact.phone, contact.whatsapp, contact.email)
    on conflict (property_id) do update
    set (name, phone, whatsapp, email)
      = (contact.name, contact.phone, contact.whatsapp, contact.email);
  end if;

  wanted := jsonb_populate_record(stored, item -> 'columns');

  update public.properties
  set (
    reference, status, title, description, listing_type, category, subcategory, bedrooms,
    bathrooms, area, furnishing, amenities, place_id, location, price, price_type, price_period,
    vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee, plot_width,
    plot_length, tenure, tenure_years_left, grantor, land_documents, deposit_months,
    deposit_percent, commission_months, commission_percent
  ) = (
    wanted.reference, wanted.status, wanted.title, wanted.description, wanted.listing_type,
    wanted.category, wanted.subcategory, wanted.bedrooms, wanted.bathrooms, wanted.area,
    wanted.furnishing, wanted.amenities, wanted.place_id, wanted.location, wanted.price,
    wanted.price_type, wanted.price_period, wanted.vat_included, wanted.lease_term_months,
    wanted.advance_months, wanted.deposit, wanted.commission, wanted.viewing_fee,
    wanted.plot_width, wanted.plot_length, wanted.tenure, wanted.tenure_years_left,
    wanted.grantor, wanted.land_documents, wanted.deposit_months, wanted.deposit_percent,
    wanted.commission_months, wanted.commission_percent
  )
  where id = stored.id;

  return null;
exception
  when integrity_constraint_violation or data_exception then
    return 'invalid';
end;
$$;
