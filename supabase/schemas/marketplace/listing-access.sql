-- Decided by admins, so kept where a lister cannot write.
create table public.property_moderation (
  property_id bigint primary key references public.properties on delete cascade,
  is_featured boolean not null default false,
  is_hidden boolean not null default false,
  hidden_reason text check (char_length(hidden_reason) <= 500),
  -- Waiting for approval.
  is_held boolean not null default false
);

alter table public.property_moderation enable row level security;

-- PL/pgSQL, so that an import does not plan it again for each row.
create function private.is_hidden_listing(listing_id bigint)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from public.properties
    left join public.property_moderation on property_id = id
    where id = listing_id
      and (is_hidden or is_held or private.is_suspended(owner_id))
  );
end;
$$;

-- A listing that is let or sold leaves the search, but a link to it still opens.
create function private.is_public_listing(listing_id bigint, status text)
returns boolean
language sql
stable
return status in ('Available', 'Under Offer', 'Let', 'Sold')
  and not private.is_hidden_listing(listing_id);

-- A listing is kept by its lister, and by the owner of its agency.
create function private.keeps(lister uuid, agency bigint)
returns boolean
language sql
stable
return lister = auth.uid() or agency = private.owned_agency();

-- PL/pgSQL, so that an import does not plan it again for each row.
create function private.owns_listing(listing_id bigint)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from public.properties
    where id = listing_id
      and private.keeps(owner_id, agency_id)
  );
end;
$$;

create function private.can_edit_listing(listing_id bigint)
returns boolean
language sql
stable
return private.is_lister() and private.owns_listing(listing_id);

grant execute
on function private.is_hidden_listing, private.is_public_listing
to anon, authenticated;

grant execute
on function private.owns_listing, private.can_edit_listing
to authenticated;

grant execute on function private.keeps to authenticated, service_role;

create policy "Anyone reads public listings"
on public.properties for select to anon, authenticated
using (private.is_public_listing(id, status));

create policy "Owners read their own listings, and admins every listing"
on public.properties for select to authenticated
using (
  owner_id = (select auth.uid()) or agency_id = (select private.owned_agency()) or (select private.is_admin())
);

create policy "Listers keep their own listings"
on public.properties for all to authenticated
using (owner_id = (select auth.uid()) and (select private.is_lister()));

create policy "An agency's owner changes its listings"
on public.properties for update to authenticated
using (agency_id = (select private.owned_agency()) and (select private.is_lister()));

create policy "An agency's owner deletes its listings"
on public.properties for delete to authenticated
using (agency_id = (select private.owned_agency()) and (select private.is_lister()));

grant all on public.property_moderation to service_role;
grant select, insert, update, delete on public.property_moderation to authenticated;

select private.explain_suspension_on('public.property_moderation');

create policy "Admins feature and hide listings"
on public.property_moderation for all to authenticated
using ((select private.is_admin()));

-- Repeats the column grants, so that neither is the only guard. On an insert, old is all null.
create function private.keep_listing_record()
returns trigger
language plpgsql
as $$
begin
  new.owner_id := case when old.agency_id is null then new.owner_id else old.owner_id end;
  new.agency_id := old.agency_id;
  new.image_url := old.image_url;
  new.latitude := old.latitude;
  new.longitude := old.longitude;
  new.is_sample := coalesce(old.is_sample, false);
  new.version := coalesce(old.version, 1);
  new.created_at := coalesce(old.created_at, now());
  new.updated_at := now();
  new.published_at := old.published_at;

  -- Whatever date a lister sends, it means "still available now".
  if new.confirmed_at is distinct from old.confirmed_at then
    new.confirmed_at := now();
  end if;

  return new;
end;
$$;

create trigger keep_listing_record
before insert or update on public.properties
for each row when (private.is_browser_request())
execute function private.keep_listing_record();

-- Triggers fire in the order of their names, so this one has the last word.
create function private.stamp_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.agent_id := private.agent_id_of(new.owner_id);
  if tg_op = 'INSERT' then
    new.agency_id := private.hold_agency_of(new.owner_id);
  end if;

  if new.status not in ('Draft', 'Withdrawn') then
    new.published_at := coalesce(new.published_at, now());
    new.confirmed_at := coalesce(new.confirmed_at, now());
  end if;

  -- A change made by another trigger, such as a new cover, is no conflict for an open editor.
  if tg_op = 'UPDATE' and pg_trigger_depth() = 1 then
    new.version := old.version + 1;
    new.updated_at := now();

    if new.status in ('Available', 'Under Offer') and new.status <> old.status then
      new.confirmed_at := now();
    end if;
  end if;

  return new;
end;
$$;

create trigger stamp_listing
before insert or update on public.properties
for each row execute function private.stamp_listing();

create function private.attach_agent_to_listings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.properties
  set agent_id = new.id
  where owner_id = new.user_id;
  return null;
end;
$$;

create trigger attach_agent_to_listings
after insert on public.agents
for each row execute function private.attach_agent_to_listings();

select private.declare_personal_data('public.property_moderation', 'property_id');
