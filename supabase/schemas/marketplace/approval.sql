create function private.hold_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if old.published_at is null and private.needs_approval(new.owner_id) then
    perform private.put_on_hold(
      new, 'held listing notices', 'Your new listings will be public once an admin has approved them'
    );
  end if;

  -- It may have been changed while it was withdrawn, and so out of the queue.
  if new.status is distinct from old.status then
    perform private.announce_held_listing(new);
  end if;
  return null;
end;
$$;

-- Triggers fire in the order of their names, so the hold comes before the search index is written.
create trigger hold_listing
after insert or update of status on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hold_listing();

-- The days in the queue do not count against a listing's place among the newest, but approving a
-- change does not make it new again.
create function private.date_approved_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.properties
  set published_at = now(), confirmed_at = now()
  where id = new.property_id
    and not exists (select from private.approved_listings where property_id = id and changes is not null);
  return null;
end;
$$;

create trigger date_approved_listing
after update on public.property_moderation
for each row when (old.is_held and not new.is_held)
execute function private.date_approved_listing();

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
        'plot_size', 'tenure', 'tenure_years_left', 'grantor'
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

create function private.is_trusted_lister(lister uuid)
returns boolean
language sql
stable
return private.is_admin_account(lister) or exists (
  select from private.published_agents where id = private.agent_id_of(lister) and is_verified
);

create function private.needs_approval(lister uuid)
returns boolean
language plpgsql
stable
as $$
begin
  return (select holds_unverified_listings from public.marketplace_settings)
    and not private.is_trusted_lister(lister);
end;
$$;

-- Whether the caller's listings, and their changes of substance, wait for an admin.
create function public.needs_approval()
returns boolean
language sql
stable
security definer
set search_path = ''
return private.needs_approval(auth.uid());

grant execute on function public.needs_approval to authenticated, service_role;

-- A hidden listing waits for nothing: restoring it is its approval.
create function private.put_on_hold(listing public.properties, notices text, notice text)
returns void
language plpgsql
as $$
begin
  insert into public.property_moderation as earlier (property_id, is_held)
  values (listing.id, true)
  on conflict (property_id) do update set is_held = true
  where not (earlier.is_hidden or earlier.is_held);

  if found and private.try_rate(notices, listing.owner_id::text, 1, '1 hour') then
    perform private.raise_notice(listing.owner_id, 'listing_held', notice, '/properties/' || listing.id);
  end if;
end;
$$;

create function private.announce_held_listing(listing public.properties)
returns void
language plpgsql
as $$
begin
  perform private.notify_admins(
    'listings_waiting', 'Listings are waiting for approval', '/admin/approvals'
  )
  from public.property_moderation
  where property_id = listing.id
    and is_held
    and listing.status not in ('Draft', 'Withdrawn');
end;
$$;

-- Before a change to a listing or to any part of it, notes what was approved. After it, compares.
create function private.review_change(listing_id bigint, moment text)
returns void
language plpgsql
as $$
declare
  listing public.properties;
begin
  select * into listing
  from public.properties
  where id = listing_id
    and published_at is not null
    and not is_sample;

  if not found then
    return;
  elsif not private.needs_approval(listing.owner_id) then
    delete from private.approved_listings where property_id = listing_id and changes is null;
  elsif moment = 'BEFORE' then
    insert into private.approved_listings (property_id, title, claims, price, fees)
    select
      listing_id, listing.title, private.listing_claims(listing), listing.price,
      private.listing_fees(listing)
    where not private.is_hidden_listing(listing_id)
      and not exists (select from private.approved_listings where property_id = listing_id)
    on conflict do nothing;
  else
    update private.approved_listings as approved
    set changes = private.changes_of_substance(approved, listing)
    where property_id = listing_id
      and private.changes_of_substance(approved, listing) <> '{}';

    if found then
      perform private.put_on_hold(
        listing,
        'held change notices',
        'Listings that you have changed are off the site until an admin has approved the changes'
      );
      perform private.announce_held_listing(listing);
    end if;
  end if;
end;
$$;

-- The argument names the column with the listing's id.
create function private.review_changed_row()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.review_change((to_jsonb(coalesce(new, old)) ->> tg_argv[0])::bigint, tg_when);
  return coalesce(new, old);
end;
$$;

-- What another trigger writes, such as a new cover, follows from a change that is reviewed itself.
create trigger note_approved_listing
before update on public.properties
for each row when (old.published_at is not null and pg_trigger_depth() = 0)
execute function private.review_changed_row('id');

-- Triggers fire in the order of their names, so neither the search nor a saver sees the change.
create trigger hold_changes
after update on public.properties
for each row when (old.published_at is not null and pg_trigger_depth() = 0)
execute function private.review_changed_row('id');

do $$
declare
  part regclass;
begin
  foreach part in array '{
    public.property_photos, public.property_panoramas, public.property_videos,
    public.property_contacts, public.property_positions
  }'::regclass[] loop
    execute format(
      $sql$
        create trigger note_approved_listing
        before insert or update or delete on %1$s
        for each row when (pg_trigger_depth() = 0)
        execute function private.review_changed_row('property_id');

        create trigger hold_changes
        after insert or update on %1$s
        for each row execute function private.review_changed_row('property_id');
      $sql$,
      part
    );
  end loop;
end;
$$;

create function private.review_stored_picture()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Storage also updates a file's row when it is read.
  if (old.bucket_id, old.name, old.metadata ->> 'eTag')
    is distinct from (new.bucket_id, new.name, new.metadata ->> 'eTag')
  then
    perform private.review_change(listing_id, tg_when)
    from private.listings_showing(new.bucket_id, new.name);
  end if;
  return new;
end;
$$;

create trigger note_approved_listing
before insert or update on storage.objects
for each row when (new.bucket_id in ('listing-photos', 'listing-panoramas'))
execute function private.review_stored_picture();

create trigger hold_changes
after insert or update on storage.objects
for each row when (new.bucket_id in ('listing-photos', 'listing-panoramas'))
execute function private.review_stored_picture();

create function private.forget_earlier_approval()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.approved_listings where property_id = old.property_id;
  return null;
end;
$$;

create trigger forget_earlier_approval
after update on public.property_moderation
for each row when ((old.is_hidden or old.is_held) and not (new.is_hidden or new.is_held))
execute function private.forget_earlier_approval();

select private.declare_personal_data('private.approved_listings', 'property_id');

insert into private.notice_kinds (name, channels, topic)
values
  ('listing_held', '{inbox}', null),
  ('listings_waiting', '{inbox}', null);

-- The shape is Moderation: why a listing is kept from the public, or null. Only its owner and
-- admins learn.
create function private.moderation_of(listing_id bigint)
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select jsonb_build_object(
    'state', case when is_hidden then 'hidden' when is_held then 'held' else 'suspended' end,
    'reason', hidden_reason
  ) || jsonb_strip_nulls(jsonb_build_object('changes', case when is_held then changes end))
  from public.properties
  left join public.property_moderation as moderation on moderation.property_id = id
  left join private.approved_listings as approved on approved.property_id = id
  where id = listing_id
    and private.is_hidden_listing(id)
    and (private.keeps(owner_id, agency_id) or private.is_admin())
);

grant execute on function private.moderation_of to authenticated;
