-- The amenities that can be filtered by. A listing may also name others.
create table public.amenities (
  id integer generated always as identity primary key,
  slug text not null unique check (char_length(slug) <= 60 and slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  name text not null unique check (char_length(name) between 1 and 60),
  is_service_claim boolean not null default false
);

alter table public.amenities enable row level security;

grant all on public.amenities to service_role;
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

-- The kinds of property that can be filtered by. Listers word a subcategory as they like, so a kind
-- is known by its spellings, which are folded and singular.
create table private.property_types (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  plural text not null,
  spellings text[] not null,
  broader_slug text references private.property_types (slug)
);

alter table private.property_types enable row level security;

insert into private.property_types (slug, name, plural, spellings, broader_slug)
values
  ('house', 'House', 'Houses', '{house,mansion}', null),
  ('apartment', 'Apartment', 'Apartments', '{apartment,flat,apt}', null),
  ('penthouse', 'Penthouse', 'Penthouses', '{penthouse}', 'apartment'),
  ('bungalow', 'Bungalow', 'Bungalows', '{bungalow}', 'house'),
  ('townhouse', 'Townhouse', 'Townhouses', '{townhouse,town house}', 'house'),
  ('villa', 'Villa', 'Villas', '{villa}', 'house'),
  (
    'chamber-and-hall', 'Chamber and hall', 'Chamber and hall homes',
    '{chamber and hall,chamber hall,chamber n hall,hall and chamber}', null
  ),
  ('single-room', 'Single room', 'Single rooms', '{single room}', null),
  ('shop', 'Shop', 'Shops', '{shop}', null),
  ('office', 'Office', 'Offices', '{office,office space}', null),
  ('warehouse', 'Warehouse', 'Warehouses', '{warehouse}', null),
  ('land', 'Land', 'Land', '{land,plot}', null),
  -- Every residential listing is one, so no spelling marks it.
  ('home', 'Any home', 'Homes', '{}', null);

-- The first kind that the subcategory, or else the title, names. A "home" is taken for a house.
create function private.find_property_types(category text, subcategory text, title text)
returns text[]
language sql
stable
as $$
  select coalesce(
    (
      select array_remove(array[slug, broader_slug], null)
      from private.property_types
      cross join unnest(spellings) as spelling
      cross join regexp_instr(words, '\m' || spelling || 's?\M') as found_at
      where found_at > 0
        and (slug = 'land') = (category = 'Land')
      order by found_at
      limit 1
    ),
    case when category = 'Residential' and words ~ '\mhomes?\M' then array['house'] end
  )
  from private.fold(concat_ws(' ', category, subcategory, title)) as words;
$$;
