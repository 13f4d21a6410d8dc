-- Whether a lister's words say that the property is in this place. Any other word may make it
-- another: East Legon Hills, or the Ola that is in Ho. Streets and landmarks are no such words, and
-- neither is another part of the address once the lister has picked the city.
create function private.words_mean_place(listing public.properties, place private.place_names)
returns boolean
language plpgsql
stable
as $$
declare
  has_city constant boolean := listing.place_id = place.city_id;
  harmless constant text := concat_ws(
    '|',
    'in|at|on|off|near|along|the|ghana|region',
    (
      select string_agg(private.fold(spelling), '|')
      from public.places
      cross join unnest(name || spellings) as spelling
      where id in (place.city_id, place.region_id)
    )
  );
  alone constant text := format('^((%1$s) )*%2$s( (%1$s))*$', harmless, place.phrase);
  -- A landmark of one word may be a town: "Ola near Ho".
  landmark constant text := concat(
    '\m(near|opposite|opp|behind|off|after|outside|(close |next )?to|(not far )?from)\M',
    case when has_city or place.kind <> 'neighbourhood' then '[^,]*' else '\W+\w+ [^,]+' end
  );
  street constant text :=
    '\m(street|st|road|rd|avenue|ave|close|lane|crescent|drive)$|^(house|hse|plot|no)\M.*\d$';
  parts constant text[] := array(
    select part
    from regexp_split_to_table(regexp_replace(listing.location, landmark, '', 'gi'), '[,(]| - ') as raw
    cross join private.fold(raw) as part
    where part <> ''
      and (part !~ street or part ~ alone)
  );
begin
  return private.fold(listing.location) ~ alone
    or array_to_string(parts, ' ') ~ alone
    or exists (
      select
      from unnest(parts) as part
      where case place.kind
        when 'neighbourhood' then has_city and part ~ alone
        else part ~ format('\m%s( (%s))*$', place.phrase, harmless)
      end
    );
end;
$$;

-- A lister may pick only a city, or nothing, and name the neighbourhood in their own words.
create or replace function private.search_place_id(listing public.properties)
returns integer
language sql
stable
return coalesce(
  (
    select id
    from private.place_names as place
    where listing.location is not null
      and (listing.place_id is null or listing.place_id in (city_id, region_id))
      and case
        when strpos(' ' || private.fold(listing.location) || ' ', ' ' || phrase || ' ') > 0
        then private.words_mean_place(listing, place)
      end
    order by kind = 'neighbourhood' desc, kind = 'city' desc, length(phrase) desc, id
    limit 1
  ),
  listing.place_id
);

select private.index_listing(listing.id)
from public.properties as listing
join private.search_entries as entry on entry.property_id = listing.id
where listing.location is not null
  and entry.place_id is distinct from private.search_place_id(listing);

create index properties_location_words_idx
on public.properties ((regexp_replace(lower(location), '\W+', ' ', 'g') collate "C"));

-- The most specific place named, with the runs that name it, its city or its region.
create or replace function private.place_in_words(words text[])
returns table (slug text, has_position boolean, span int4range)
language sql
stable
as $$
  with names as materialized (
    select * from private.place_names
  ),
  known as (
    select names.*, run.span, run.phrase = names.phrase as is_exact
    from private.word_runs(words) as run
    join names on case
      when run.phrase = names.phrase then true
      when abs(length(run.phrase) - length(names.phrase)) > 2 then false
      when extensions.levenshtein_less_equal(run.phrase, names.phrase, 2) > 2 then false
      else private.is_misspelt_place(run.phrase, names.phrase)
    end
  ),
  -- Words that listings elsewhere give as their location stay text: East Legon Hills.
  named as (
    select *
    from known
    where not exists (
      select
      from private.word_runs(words) as run
      where case
        when run.span @> known.span
          and not (select range_agg(other.span) from known as other) @> run.span
          and run.phrase !~ '^(near|around|in|at) '
        then exists (
          select
          from public.properties as listing
          cross join lateral (
            select regexp_replace(lower(listing.location), '\W+', ' ', 'g') collate "C"
          ) as own (words)
          join private.search_entries as entry on entry.property_id = listing.id
          where own.words between run.phrase and run.phrase || '!'
            and (known.id in (entry.place_id, entry.city_id, entry.region_id)) is not true
        )
      end
    )
  ),
  chosen as (
    select *
    from named
    where not exists (select from named as longer where longer.span @> named.span and longer.span <> named.span)
    order by
      array_position('{neighbourhood,city,region}', kind),
      is_exact desc,
      -- Of two neighbourhoods with one name, the one whose city is named too.
      city_id in (select id from named) desc,
      span,
      id
    limit 1
  )
  select chosen.slug, chosen.latitude is not null, named.span
  from chosen
  join named on named.id in (chosen.id, chosen.city_id, chosen.region_id);
$$;
