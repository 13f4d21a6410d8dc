create table public.places (
  id integer generated always as identity primary key,
  kind text not null check (kind in ('region', 'city', 'neighbourhood')),
  name text not null check (char_length(name) <= 80 and name ~ '\S'),
  slug text not null unique check (char_length(slug) <= 80 and slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  -- A neighbourhood names its own region, because a city can spread over a border.
  region_id integer references public.places,
  city_id integer references public.places,
  spellings text[] not null default '{}' check (char_length(spellings::text) <= 500),
  latitude double precision check (latitude between 4.5 and 11.5),
  longitude double precision check (longitude between -3.5 and 1.5),
  -- Adverts use its name for what lies around it too, so a neighbour named beside it is the one meant.
  is_broad boolean not null default false,
  constraint places_region_check check ((kind = 'region') = (region_id is null)),
  constraint places_city_check check ((kind = 'neighbourhood') = (city_id is not null)),
  constraint places_position_check check ((latitude is null) = (longitude is null))
);

create index on public.places (name);
create index on public.places (city_id);

alter table public.places enable row level security;

grant all on public.places to service_role;
grant select on public.places to anon, authenticated;
grant insert, update, delete on public.places to authenticated;

select private.explain_suspension_on('public.places');

create policy "Anyone reads places"
on public.places for select to anon, authenticated
using (true);

create policy "Admins keep the places"
on public.places for all to authenticated
using ((select private.is_admin()));

-- Each place with the city and the region that it is, or lies in.
create view private.place_paths
with (security_invoker = true)
as
select
  place.id,
  city.id as city_id,
  region.id as region_id,
  region.name as region,
  case place.kind
    when 'neighbourhood' then place.name || ', ' || city.name
    when 'city' then place.name || case
      when exists (select from public.places where name = place.name and id <> place.id)
      then ', ' || region.name || ' Region'
      else ''
    end
    else place.name || ' Region'
  end as label,
  array_to_string(array[place.name, city.name] || place.spellings || city.spellings, ' ') as names
from public.places as place
left join public.places as city
  on city.id = case place.kind when 'city' then place.id else place.city_id end
join public.places as region on region.id = coalesce(place.region_id, place.id);

-- Ghana is so near the equator that a degree is as wide as it is tall.
create function private.kilometres_between(north float8, east float8, other_north float8, other_east float8)
returns double precision
language sql
immutable
return 111 * sqrt((north - other_north) ^ 2 + (east - other_east) ^ 2);

-- What people call a place, folded. A region of one word needs "region" after it, because
-- "central" and "western" are ordinary words.
create function private.phrases_of(place public.places)
returns setof text
language sql
stable
as $$
  select distinct private.fold(spelling)
  from unnest(
    place.spellings
    || case when place.kind <> 'region' or place.name like '% %' then place.name end
    || case when place.kind = 'region' then place.name || ' region' end
  ) as spelling
  where private.fold(spelling) <> '';
$$;

create table private.place_names (
  phrase text not null,
  place_id integer not null references public.places on delete cascade,
  primary key (phrase, place_id)
);

create index on private.place_names (place_id);

create function private.file_place_names()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.place_names where place_id = new.id;
  insert into private.place_names (phrase, place_id) select private.phrases_of(new), new.id;
  return null;
end;
$$;

-- Triggers fire in the order of their names, so this comes before any listing is indexed again.
create trigger file_place_names
after insert or update of name, spellings on public.places
for each row execute function private.file_place_names();

-- What a search can be near, and no listing is filed under.
create table private.landmarks (
  slug text primary key,
  name text not null,
  phrases text[] not null,
  latitude double precision not null,
  longitude double precision not null
);

create index on private.landmarks using gin (phrases);

alter table private.place_names enable row level security;
alter table private.landmarks enable row level security;

create function private.find_place(name_or_slug text)
returns public.places
language plpgsql
stable
as $$
begin
  return (
    select places
    from private.fold(name_or_slug) as wanted
    join public.places on id = any (array(
      select id from public.places where slug = replace(wanted, ' ', '-')
      union all
      select place_id from private.place_names where phrase in (wanted, wanted || ' region')
    ))
    order by slug = replace(wanted, ' ', '-') desc, id
    limit 1
  );
end;
$$;

-- The shape is Place[].
create function public.place_list()
returns jsonb
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select jsonb_build_object(
    'id', id, 'kind', kind, 'name', name, 'label', label,
    'cityId', path.city_id, 'regionId', path.region_id, 'latitude', latitude, 'longitude', longitude
  )
  from public.places
  join private.place_paths as path using (id)
  order by id
));

grant execute on function public.place_list to anon, authenticated, service_role;
