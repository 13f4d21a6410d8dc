-- The shape is EditableListing, and null for a listing that is not the caller's. The revision
-- is a digest of the fields, so it changes whoever writes them and by whatever route, and does not
-- change with a photo or a "still available". Publishing changes it, which stops a draft's autosave.
create function public.editable_listing(listing_id bigint)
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
  cross join lateral (
    select jsonb_object_agg(key, value)
    from jsonb_each(to_jsonb(listing))
    where key = any (private.listing_fields())
  ) as own (columns)
  cross join jsonb_build_object(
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
    'notes', (select notes from public.property_notes where property_id = listing.id),
    'videos', to_jsonb(array(
      select jsonb_build_object('url', video.url, 'title', video.title)
      from public.property_videos as video
      where video.property_id = listing.id
      order by video.sort_order
    ))
  ) as parts
  cross join jsonb_concat(columns, parts) as fields
  where listing.id = listing_id
    and private.keeps(listing.owner_id, listing.agency_id);
end;

-- The one way in for the editor and the importer. `changes` has the fields and the status to write
-- under each listing's id. It runs as the caller, so every policy, grant and trigger applies as to a
-- direct write, and each table is written once, however many listings there are.
create function public.write_listings(changes jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  editable constant jsonb := (select public.editable_listing(id::bigint) from jsonb_object_keys(changes) as id limit 1);
begin
  if editable is null then
    raise sqlstate 'PT404' using message = 'This listing is gone, or you can no longer edit it.';
  end if;

  if changes @? '$.*.contact' then
    delete from public.property_contacts
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value -> 'contact' = 'null'));
    insert into public.property_contacts (property_id, name, phone, whatsapp, email)
    select key::bigint, name, phone, whatsapp, email
    from jsonb_each(changes), jsonb_populate_record(null::public.property_contacts, nullif(value -> 'contact', 'null'))
    where value -> 'contact' <> 'null'
    on conflict (property_id) do update
    set (name, phone, whatsapp, email)
      = (excluded.name, excluded.phone, excluded.whatsapp, excluded.email);
  end if;

  if changes @? '$.*.position' then
    delete from public.property_positions
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value -> 'position' = 'null'));
    insert into public.property_positions (property_id, latitude, longitude, digital_address, publish_exact)
    select key::bigint, latitude, longitude, digital_address, coalesce(publish_exact, false)
    from jsonb_each(changes), jsonb_populate_record(null::public.property_positions, nullif(value -> 'position', 'null'))
    where value -> 'position' <> 'null'
    on conflict (property_id) do update
    set (latitude, longitude, digital_address, publish_exact)
      = (excluded.latitude, excluded.longitude, excluded.digital_address, excluded.publish_exact);
  end if;

  if changes @? '$.*.notes' then
    delete from public.property_notes
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value ? 'notes'));
    insert into public.property_notes (property_id, notes)
    select key::bigint, value ->> 'notes'
    from jsonb_each(changes)
    where value ->> 'notes' ~ '\S';
  end if;

  if changes @? '$.*.videos' then
    delete from public.property_videos
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value ? 'videos'));
    insert into public.property_videos (property_id, url, title, sort_order)
    select key::bigint, video ->> 'url', video ->> 'title', place - 1
    from jsonb_each(changes), jsonb_array_elements(value -> 'videos') with ordinality as listed (video, place);
  end if;

  -- Last, so that a listing is judged and indexed whole when it is published.
  execute format(
    'update public.properties
    set (%1$s) = (select %1$s from jsonb_populate_record(properties, $1 -> properties.id::text)),
      status = coalesce($1 -> id::text ->> ''status'', status)
    where id = any ($2)',
    (
      select string_agg(quote_ident(field), ', ')
      from jsonb_object_keys((editable -> 'fields') - '{contact,position,videos,notes}'::text[]) as field
    )
  )
  using changes, array(select jsonb_object_keys(changes)::bigint);
end;
$$;

-- Writes the fields named in `changes`, all or none, unless the listing has moved on from
-- a given `revision`. Either way it answers with the listing as it now is.
create function public.save_listing(
  listing_id bigint,
  changes jsonb,
  revision text default null,
  publish boolean default false,
  new_status text default null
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

  perform public.write_listings(jsonb_build_object(listing_id, changes || jsonb_build_object('status', case
    when publish and stored.status in ('Draft', 'Withdrawn') then 'Available'
    else new_status
  end)));

  return jsonb_build_object('isSaved', true, 'listing', public.editable_listing(listing_id));
end;
$$;

-- Makes the draft for a key, or finds the one that it made, and saves the fields in it.
create function public.start_listing(draft_key uuid, fields jsonb)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  draft_id bigint;
begin
  insert into public.properties (request_key, title)
  values (draft_key, fields ->> 'title')
  on conflict (owner_id, request_key) do nothing;

  select id into draft_id
  from public.properties
  where owner_id = auth.uid()
    and request_key = draft_key;

  -- A late repeat must not undo what has been done to the draft since.
  if (select version > 1 from public.properties where id = draft_id) then
    return public.editable_listing(draft_id);
  end if;

  return public.save_listing(draft_id, fields) -> 'listing';
end;
$$;

grant execute
on function public.editable_listing, public.write_listings, public.save_listing, public.start_listing
to authenticated, service_role;
