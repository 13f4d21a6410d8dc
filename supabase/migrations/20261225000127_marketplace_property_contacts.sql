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

grant select, insert, update, delete on public.property_contacts to authenticated;

create policy "Listers keep their own listings' contacts"
on public.property_contacts for all to authenticated
using (private.can_edit_listing(property_id));

create policy "Owners read their listings' contacts, and admins all"
on public.property_contacts for select to authenticated
using (private.owns_listing(property_id) or (select private.is_admin()));
