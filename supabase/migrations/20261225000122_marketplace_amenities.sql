-- The amenities that can be filtered by. A listing may also name others.
create table public.amenities (
  id integer generated always as identity primary key,
  slug text not null unique check (char_length(slug) <= 60 and slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  name text not null unique check (char_length(name) between 1 and 60),
  is_service_claim boolean not null default false
);

alter table public.amenities enable row level security;

grant select on public.amenities to anon, authenticated;

create policy "Anyone reads amenities"
on public.amenities for select to anon, authenticated
using (true);

insert into public.amenities (slug, name, is_service_claim)
values
  ('security', '24/7 security', true),
  ('stable-utilities', 'Stable utilities', true),
  ('fast-internet', 'Fast internet', true),
  ('maintenance', '24-hour maintenance', true),
  ('walled-and-gated', 'Walled and gated', false),
  ('prepaid-meter', 'Own prepaid meter', false),
  ('backup-power', 'Backup power', false),
  ('water-tank', 'Water tank', false),
  ('borehole', 'Borehole', false),
  ('air-conditioning', 'Air conditioning', false),
  ('fitted-kitchen', 'Fitted kitchen', false),
  ('parking', 'Parking', false),
  ('balcony', 'Balcony', false),
  ('garden', 'Garden', false),
  ('swimming-pool', 'Swimming pool', false),
  ('gym', 'Gym', false),
  ('boys-quarters', 'Boys'' quarters', false),
  ('tarred-road', 'Tarred road', false);

create function private.find_amenities(names_or_slugs text[])
returns integer[]
language sql
stable
as $$
  select coalesce(array_agg(id order by id), '{}')
  from public.amenities
  where array[private.fold(name), private.fold(slug)]
    && array(select private.fold(unnest(names_or_slugs)));
$$;
