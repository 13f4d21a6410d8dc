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
  constraint places_region_check check ((kind = 'region') = (region_id is null)),
  constraint places_city_check check ((kind = 'neighbourhood') = (city_id is not null)),
  constraint places_position_check check ((latitude is null) = (longitude is null))
);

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
    when 'city' then place.name
    else place.name || ' Region'
  end as label,
  array_to_string(array[place.name, city.name] || place.spellings || city.spellings, ' ') as names
from public.places as place
left join public.places as city
  on city.id = case place.kind when 'city' then place.id else place.city_id end
join public.places as region on region.id = coalesce(place.region_id, place.id);

-- What people call each place, folded. A region of one word needs "region" after it, because
-- "central" and "western" are ordinary words.
create view private.place_names
with (security_invoker = true)
as
select id, kind, slug, city_id, region_id, latitude, private.fold(spelling) as phrase
from public.places
cross join unnest(
  spellings
  || case when kind <> 'region' or name like '% %' then name end
  || case when kind = 'region' then name || ' region' end
) as spelling
where spelling is not null;

create function private.find_place(name_or_slug text)
returns public.places
language sql
stable
as $$
  select places.*
  from public.places
  cross join private.fold(name_or_slug) as wanted
  where wanted in (select private.fold(unnest(spellings || name || slug)))
  order by private.fold(slug) = wanted desc, id
  limit 1;
$$;
