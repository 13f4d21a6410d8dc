select private.log_admin_writes(
  'public.places', 'place', 'subject.name', leave_out => '{slug,region_id,city_id}'
);

-- Listings whose lister named the place in their own words move into it, or out of it.
create function private.index_listings_naming_place()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  phrases constant text[] := array(select phrase from private.place_names where place_id = new.id);
begin
  perform private.index_listings(coalesce(array_agg(listing.id), '{}'))
  from public.properties as listing
  join private.search_entries as entry on entry.property_id = listing.id
  where listing.location is not null
    and (
      (new.id is null and entry.place_id = old.id)
      or exists (
        select
        from private.fold(listing.location) as folded
        cross join unnest(phrases) as phrase
        where strpos(' ' || folded || ' ', ' ' || phrase || ' ') > 0
      )
    );
  return null;
end;
$$;

create trigger index_listings_naming_place
after insert or delete or update of name, spellings, city_id, region_id on public.places
for each row execute function private.index_listings_naming_place();

-- `show` is all, or a kind of place.
create function public.admin_places(
  show text default 'all',
  search text default '',
  page integer default 1
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select places.*, label, region
    from public.places
    join private.place_paths using (id)
    where show in ('all', kind)
      and private.holds_words(names, search)
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'kind', kind,
      'name', name,
      'label', label,
      'region', region,
      'regionId', region_id,
      'cityId', city_id,
      'spellings', spellings,
      'latitude', latitude,
      'longitude', longitude,
      'listingCount', (
        select count(*)
        from private.search_entries as entry
        where found.id in (entry.place_id, entry.city_id, entry.region_id)
      )
    )
    from found
    order by private.fold(name) = private.fold(search) desc, name, id
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

-- What listers call places that the list lacks, the commonest first. The shape is UnknownPlace[].
create function public.admin_unknown_places()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  select to_jsonb(array(
    select jsonb_build_object(
      'name', min(words),
      'town', min(town.name),
      'cityId', entry.city_id,
      'regionId', entry.region_id,
      'latitude', round(avg(listing.latitude)::numeric, 3),
      'longitude', round(avg(listing.longitude)::numeric, 3),
      'listingCount', count(*)
    )
    from private.search_entries as entry
    join public.properties as listing on listing.id = entry.property_id
    left join public.places as town on town.id = entry.city_id
    cross join trim(regexp_replace(listing.location, '[,(].*|\m(near|opposite|behind|off|close to)\M.*', '', 'i')) as own (words)
    where (entry.place_id in (entry.city_id, entry.region_id)) is not false
      and private.fold(words) <> ''
      and not exists (
        select
        from private.place_names
        where phrase in (private.fold(words), private.fold(words) || ' region')
          and place_id = entry.place_id
      )
    group by private.fold(words), entry.city_id, entry.region_id
    order by count(*) desc, 1
    limit 30
  ));
$$;

create function private.unused_place_slug(place public.places)
returns text
language sql
stable
as $$
  select candidate
  from trim('-' from left(regexp_replace(private.fold(place.name), '[^a-z0-9]+', '-', 'g'), 70)) as stem
  cross join generate_series(1, 1000) with ordinality as numbers (number, turn)
  cross join concat_ws('-', coalesce(nullif(stem, ''), 'place'), nullif(number, 1)) as candidate
  where (select true from public.places where slug = candidate) is null
  order by turn
  limit 1;
$$;

-- Two cities may each have a Zongo, and two regions a Tanoso, but one cannot have two.
create function private.place_problem(place public.places)
returns text
language sql
stable
return case
  when coalesce(private.fold(place.name), '') = '' then 'A place needs a name.'
  when char_length(place.name) > 80 then 'A name can have 80 characters.'
  when char_length(place.spellings::text) > 500 then 'The spellings can have 500 characters in all.'
  when place.kind <> 'region'
    and not exists (select from public.places where id = place.region_id and kind = 'region')
    then 'Please choose a region.'
  when place.kind = 'neighbourhood'
    and not exists (select from public.places where id = place.city_id and kind = 'city')
    then 'Please choose a city.'
  else (
    select format('“%s” already means %s.', spelling, other.name)
    from unnest(place.name || place.spellings) as spelling
    join public.places as other
      on private.fold(spelling) in (select private.fold(unnest(other.name || other.spellings)))
    where other.id is distinct from place.id
      and other.kind = place.kind
      and (place.kind <> 'city' or other.region_id = place.region_id)
      and other.city_id is not distinct from place.city_id
    limit 1
  )
end;

-- Adds a place or, given its id, changes it. Its kind and its slug stay, so links to it keep working.
create function public.save_place(fields jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  place public.places := jsonb_populate_record(null::public.places, fields);
  problem text;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('places'));

  if place.id is not null then
    place.kind := (select kind from public.places where id = place.id);
    if place.kind is null then
      raise sqlstate 'PT404' using message = 'This place has been removed.';
    end if;
  end if;

  place.name := private.one_line(place.name);
  place.spellings := array(
    select (array_agg(private.one_line(spelling) order by ordinality))[1]
    from unnest(place.spellings) with ordinality as typed (spelling)
    where private.fold(spelling) not in ('', private.fold(place.name))
    group by private.fold(spelling)
    order by min(ordinality)
  );

  problem := private.place_problem(place);
  if problem is not null then
    raise sqlstate 'PT400' using message = problem;
  elsif place.id is null then
    insert into public.places (kind, name, slug, region_id, city_id, spellings, latitude, longitude)
    values (
      place.kind, place.name, private.unused_place_slug(place), place.region_id, place.city_id,
      place.spellings, place.latitude, place.longitude
    );
  else
    update public.places
    set (name, region_id, city_id, spellings, latitude, longitude) = (
      place.name, place.region_id, place.city_id, place.spellings, place.latitude, place.longitude
    )
    where id = place.id;
  end if;
end;
$$;

create function public.remove_place(place integer)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_admin();
  delete from public.places where id = place;
exception
  when foreign_key_violation then
    raise sqlstate 'PT409'
    using message = 'This place has listings or other places in it, so it cannot be removed.';
end;
$$;

grant execute
on function public.admin_places, public.admin_unknown_places, public.save_place, public.remove_place
to authenticated, service_role;
