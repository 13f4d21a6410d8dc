-- What the lister chooses to publish, never copied from their account. Visitors get it one listing
-- at a time through listing_page, so that no single request collects every number.
create table public.property_contacts (
  property_id bigint primary key references public.properties on delete cascade,
  name text not null check (char_length(name) <= 120 and name ~ '\S'),
  phone text check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  whatsapp text check (whatsapp ~ '^\+[1-9][0-9]{7,14}$'),
  email text check (char_length(email) <= 254 and email ~ '^[^\s@?&]+@[^\s@?&]+\.[^\s@?&]+$')
);

alter table public.property_contacts enable row level security;

grant all on public.property_contacts to service_role;
grant select, insert, update, delete on public.property_contacts to authenticated;

select private.explain_suspension_on('public.property_contacts');

create policy "Listers keep their own listings' contacts"
on public.property_contacts for all to authenticated
using (private.can_edit_listing(property_id));

create policy "Owners read their listings' contacts, and admins all"
on public.property_contacts for select to authenticated
using (private.owns_listing(property_id) or (select private.is_admin()));

-- These locate a front door, so they stay private unless the lister opts to publish them.
create table public.property_positions (
  property_id bigint primary key references public.properties on delete cascade,
  latitude double precision not null check (latitude between 4.5 and 11.5),
  longitude double precision not null check (longitude between -3.5 and 1.5),
  digital_address text check (char_length(digital_address) between 1 and 20),
  publish_exact boolean not null default false
);

alter table public.property_positions enable row level security;

grant all on public.property_positions to service_role;
grant select, insert, update, delete on public.property_positions to authenticated;

select private.explain_suspension_on('public.property_positions');

create policy "Listers keep their own listings' positions"
on public.property_positions for all to authenticated
using (private.can_edit_listing(property_id));

create policy "Owners read their listings' positions, and admins all"
on public.property_positions for select to authenticated
using (private.owns_listing(property_id) or (select private.is_admin()));

-- Keeps only which cell of a 440-metre grid holds the coordinate. The spot within the cell comes
-- from the seed, so neighbours' markers do not stack, and saving again reveals nothing more.
create function private.coarsen(coordinate double precision, seed text)
returns double precision
language sql
immutable
return round(
  (floor(coordinate / 0.004)::numeric + get_byte(sha256(seed::bytea), 0) / 256.0) * 0.004,
  5
);

create function private.publish_position()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not exists (select from changed) then
    return null;
  end if;

  update public.properties
  set (latitude, longitude) = (
    select
      case when publish_exact then pin.latitude else private.coarsen(pin.latitude, 'latitude ' || id) end,
      case when publish_exact then pin.longitude else private.coarsen(pin.longitude, 'longitude ' || id) end
    from public.property_positions as pin
    where property_id = id
  )
  where id = any (array(select property_id from changed));

  return null;
end;
$$;

-- By the statement, because each update of the listings must first prepare their many checks.
create trigger publish_new_position
after insert on public.property_positions referencing new table as changed
for each statement execute function private.publish_position();

create trigger publish_changed_position
after update on public.property_positions referencing new table as changed
for each statement execute function private.publish_position();

create trigger withdraw_position
after delete on public.property_positions referencing old table as changed
for each statement execute function private.publish_position();

create trigger withdraw_moved_position
after update on public.property_positions referencing old table as changed
for each statement execute function private.publish_position();

select private.declare_personal_data('public.property_contacts', 'property_id');
select private.declare_personal_data('public.property_positions', 'property_id');
