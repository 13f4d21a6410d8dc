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
language plpgsql
stable
as $$
declare
  wanted constant text[] := array(select private.fold(unnest(names_or_slugs)));
begin
  return array(
    select id from public.amenities where wanted <> '{}' and array[private.fold(name), private.fold(slug)] && wanted order by id
  );
end;
$$;

-- The kinds of property that can be filtered by. Listers word a subcategory as they like, so a kind
-- is known by its words in the vocabulary.
create table private.property_types (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  plural text not null,
  broader_slug text references private.property_types (slug)
);

alter table private.property_types enable row level security;

insert into private.property_types (slug, name, plural, broader_slug)
values
  ('house', 'House', 'Houses', null),
  ('apartment', 'Apartment', 'Apartments', null),
  ('penthouse', 'Penthouse', 'Penthouses', 'apartment'),
  ('bungalow', 'Bungalow', 'Bungalows', 'house'),
  ('townhouse', 'Townhouse', 'Townhouses', 'house'),
  ('villa', 'Villa', 'Villas', 'house'),
  ('chamber-and-hall', 'Chamber and hall', 'Chamber and hall homes', 'room'),
  ('single-room', 'Single room', 'Single rooms', 'room'),
  ('shop', 'Shop', 'Shops', null),
  ('office', 'Office', 'Offices', null),
  ('warehouse', 'Warehouse', 'Warehouses', null),
  ('land', 'Land', 'Land', null),
  -- Every residential listing is one, so no word marks it.
  ('home', 'Any home', 'Homes', null),
  ('room', 'Any room', 'Rooms', null),
  ('hostel', 'Hostel', 'Hostels', 'room');

-- The first kind that the subcategory, or else the title, names. A "home" is taken for a house, and
-- whatever is in a hostel is a hostel too.
create function private.find_property_types(category text, subcategory text, title text)
returns text[]
language plpgsql
stable
as $$
begin
  return (
    select coalesce(
      (
        select array_remove(array[slug, broader_slug], null)
          || case when slug <> 'hostel' and words like '% hostel%' then array['hostel'] end
        from private.vocabulary
        join private.property_types on parameter = 'propertyType' and slug = value
        cross join least(
          nullif(strpos(words, ' ' || phrase || ' '), 0), nullif(strpos(words, ' ' || phrase || 's '), 0)
        ) as found_at
        where found_at > 0
          and (slug = 'land') = (category = 'Land')
          and (phrase <> 'store' or category = 'Commercial')
        order by found_at
        limit 1
      ),
      case when category = 'Residential' and words ~ ' homes? ' then array['house'] end,
      case when category = 'Residential' and words ~ '^ residential (\w+ )?rooms? ' and words !~ ' (living|[2-9]) room' then array['room'] end
    )
    from concat(' ', private.fold(concat_ws(' ', category, subcategory, title)), ' ') as words
  );
end;
$$;
