-- The one matcher of places: search, the search index, the editor and the importer all use it.
-- It reads lists of folded words, in which a comma is a word that no name spans.

-- Every run of up to seven words, with the positions that it covers.
create function private.word_runs(words text[])
returns table (span int4range, phrase text)
language sql
immutable
as $$
  select int4range(first, last, '[]'), array_to_string(array_remove(words[first:last], ''), ' ')
  from generate_series(1, cardinality(words)) as first
  cross join generate_series(first, least(first + 6, cardinality(words))) as last
  where words[first] <> ''
    and words[last] <> ''
    and ',' <> all (words[first:last]);
$$;

-- Beside a name, such a word makes another place of it: Madina Hills, or Adansi Asokwa.
create function private.renames_place(word text)
returns boolean
language sql
immutable
return coalesce(word = any ('{
  north, south, east, west, new, old, upper, lower, hill, hills, heights, valley, ridge, extension,
  adansi, agona, akim, akuapem, akyem, asante, assin, awutu, ekumfi, gomoa, kwahu, mafi, sefwi,
  twifo, wassa
}'), false);

-- Words that listings use are taken as meant, and a number must be exact: Community 2 is not 25.
create function private.is_misspelt_place(typed text, name text)
returns boolean
language sql
stable
return length(typed) >= 5
  and private.is_mistyping(typed, name, extensions.levenshtein(typed, name))
  and regexp_replace(typed, '[^0-9 ]', '', 'g') = regexp_replace(name, '[^0-9 ]', '', 'g')
  and exists (
    select
    from string_to_table(typed, ' ') as part
    where strpos(' ' || name || ' ', ' ' || part || ' ') = 0
      and not private.renames_place(part)
      and not exists (select from private.search_words where word = part)
      and not exists (select from private.vocabulary where ' ' || phrase || ' ' like '% ' || part || ' %')
  );

-- A name inside a longer one does not count, so East Legon Hills is not also East Legon.
create function private.place_mentions(words text[])
returns table (place_id integer, span int4range, is_exact boolean)
language plpgsql
stable
as $$
begin
  return query
  with runs as (
    select * from private.word_runs(words)
  ),
  exact as (
    select names.place_id, runs.span, true as is_exact
    from runs
    join private.place_names as names using (phrase)
  ),
  unknown as (
    select at
    from unnest(words) with ordinality as typed (word, at)
    where length(typed.word) > 2
      and not exists (select from exact where exact.span @> at::integer)
      and not exists (select from private.search_words as known where known.word = typed.word)
  ),
  doubtful as materialized (
    select *
    from runs
    where length(phrase) between 5 and 40
      and upper(runs.span) - lower(runs.span) <= 3
      and exists (select from unknown where runs.span @> at::integer)
  ),
  known as (
    select * from exact
    union
    select names.place_id, doubtful.span, false
    from doubtful
    join private.place_names as names on case
      when abs(octet_length(doubtful.phrase) - octet_length(names.phrase)) > 2 then false
      when extensions.levenshtein_less_equal(doubtful.phrase, names.phrase, 2) > 2 then false
      else private.is_misspelt_place(doubtful.phrase, names.phrase)
    end
  )
  select *
  from known
  where not exists (select from known as longer where longer.span @> known.span and longer.span <> known.span);
end;
$$;

-- Whether one address can name both. All that lies around Accra is advertised as Accra.
create function private.places_agree(one public.places, other public.places)
returns boolean
language sql
stable
return (
  other.id in (one.id, one.city_id, one.region_id)
  or one.id in (other.city_id, other.region_id)
  or other.id = (select region_id from public.places where id = one.city_id)
  or private.kilometres_between(one.latitude, one.longitude, other.latitude, other.longitude) <= case
    when 'accra' in (one.slug, other.slug) then 45
    when 'city' in (one.kind, other.kind) then 20
    else 12
  end
) is true;

-- Whether the word at this position comes after "near", "opposite" or the like.
create function private.follows_nearness(words text[], at integer)
returns boolean
language sql
immutable
return array_to_string(words[:at - 1], ' ')
  ~ '\m(near|around|opposite|opp|behind|off|after|outside|to|from)\M[^,]*$';

-- Each place that the words may name, the likeliest first. One that is `aside` is only a landmark
-- or a road, and one that `fits` agrees with every other name in them.
create function private.places_meant(words text[], north float8 default null, east float8 default null)
returns table (
  place public.places, span int4range, is_exact boolean, is_aside boolean, fits boolean,
  is_held boolean, is_at_pin boolean
)
language plpgsql
stable
as $$
#variable_conflict use_column
begin
  return query
  with named as materialized (
    select
      places as place,
      mention.span,
      mention.is_exact,
      -- Roads and lorry stations are named after where they lead.
      coalesce(
        words[upper(mention.span)] = any ('{road,rd,street,st,avenue,highway,motorway,station,lorry}'), false
      ) as is_road,
      -- "Off Spintex Road" says nothing better.
      private.follows_nearness(words, lower(mention.span)) and not (
        words[:lower(mention.span) - 1] <@ '{near,off,the}'
        and count(*) filter (where kind = 'neighbourhood') over () = 1
        and kind = 'neighbourhood'
      ) as is_landmark
    from private.place_mentions(words) as mention
    join public.places on id = mention.place_id
  ),
  judged as (
    select
      one.place,
      one.span,
      one.is_exact,
      one.is_road or one.is_landmark as is_aside,
      not exists (
        select
        from named as other
        where other.is_exact and not other.is_road
        group by other.span
        having not bool_or(
          private.places_agree(one.place, other.place)
          or (other.is_landmark and ((one.place).region_id = (other.place).region_id) is true)
        )
      ) as fits,
      exists (select from named where (named.place).id in ((one.place).city_id, (one.place).region_id)) as is_held,
      (private.kilometres_between((one.place).latitude, (one.place).longitude, north, east) <= 5) is true as is_at_pin
    from named as one
  )
  select *
  from judged
  order by
    is_aside,
    fits desc,
    is_exact or is_held or is_at_pin desc,
    -- Of places with one name, the one that the other words or the pin point to.
    rank() over (partition by span order by is_held desc, is_at_pin desc),
    array_position('{neighbourhood,city,region}', (place).kind),
    (place).is_broad or (place).slug = 'accra',
    is_held desc,
    is_at_pin desc,
    span,
    (place).id;
end;
$$;

-- A part of an address that is a region's name stands for the region.
create function private.address_words(address text)
returns text[]
language sql
stable
return (string_to_array(
  (
    select string_agg(
      part || case when exists (select from private.place_names where phrase = part || ' region') then ' region' else '' end,
      ' , ' order by at
    )
    from regexp_split_to_table(left(address, 400), '[,;()|]| - ') with ordinality as parts (typed, at)
    cross join private.fold(typed) as part
    where part <> ''
  ),
  ' '
))[:40];

-- Where an address is. When that is not certain, `place_id` is only the town or region that it
-- states, if any. It `is_whole` when it says no more than the place's own label does.
create function private.match_place(
  address text,
  north float8 default null,
  east float8 default null,
  out place_id integer,
  out is_certain boolean,
  out is_whole boolean,
  out suggestions integer[]
)
language plpgsql
stable
as $$
declare
  words constant text[] := private.address_words(address);
begin
  with meant as materialized (
    select * from private.places_meant(words, north, east) with ordinality
  ),
  best as (
    select * from meant where ordinality = 1
  ),
  unnamed as (
    select word, at::integer
    from unnest(words) with ordinality as typed (word, at)
    where word not in (',', 'in', 'at', 'the', 'ghana', 'region')
      and not exists (select from meant where span @> at::integer and (is_exact or ordinality = 1))
  ),
  -- What is left without streets, landmarks and the words that every place has.
  unknown as (
    select at
    from unnamed
    where word !~ '^(\d+|on|along|area|main|estates?|residential|junction|barrier|roundabout|police|station|bus|stop|school|market|mall|town|township|house|hse|plot|no)$'
      and not private.follows_nearness(words, at + 1)
      and array_to_string(words[at:], ' ') !~ '^[^,]*\m(street|st|road|rd|avenue|ave|close|lane|crescent|drive)\M'
  ),
  verdict as (
    select
      (place).id,
      fits
      and (is_at_pin or not is_aside)
      and (is_exact or is_held or is_at_pin)
      and not exists (
        select
        from meant as rival
        where rival.span = best.span
          and rival.ordinality > 1
          and (rival.fits, rival.is_exact, rival.is_held, rival.is_at_pin) = (true, best.is_exact, best.is_held, best.is_at_pin)
          and ((rival.place).kind = 'region') = ((best.place).kind = 'region')
      )
      and not exists (
        select from unnamed where at in (lower(span) - 1, upper(span)) and private.renames_place(word)
      )
      and not exists (
        select
        from unknown
        where (place).kind <> 'neighbourhood'
          -- A later part of the address may be a town that the list lacks.
          or not (is_at_pin or is_held or ((place).is_broad and ',' <> all (words[upper(span):at])))
      ) as is_certain
    from best
  ),
  stated as (
    select *
    from meant
    where (place).kind <> 'neighbourhood'
      and is_exact
      and not is_aside
      and not exists (select from meant as rival where rival.span = meant.span and rival.fits >= meant.fits and rival.ordinality <> meant.ordinality)
      and not exists (select from unnamed where at in (lower(span) - 1, upper(span)) and private.renames_place(word))
  )
  select
    case when verdict.is_certain then verdict.id else (
      select (place).id
      from stated
      where not exists (select from stated as other where not private.places_agree(stated.place, other.place))
      order by ordinality
      limit 1
    ) end,
    verdict.is_certain is true,
    verdict.is_certain is true
      and not exists (select from unnamed)
      and (select count(distinct span) <= 1 from meant where (place).kind = 'neighbourhood')
      and not exists (select from meant where is_aside),
    array(select (place).id from meant group by 1 order by min(ordinality) limit 8)
  into place_id, is_certain, is_whole, suggestions
  from (select) as always
  left join verdict on true;

  if suggestions = '{}' and north is not null then
    suggestions := array(
      select id
      from public.places
      cross join private.kilometres_between(latitude, longitude, north, east) as kilometres
      where kilometres < 5
      order by kilometres
      limit 3
    );
  end if;
end;
$$;

-- Takes a list of { text, latitude, longitude }, of which the position may be left out. The shape
-- is PlaceMatch[].
create function public.match_places(addresses jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if jsonb_typeof(addresses) is distinct from 'array' or jsonb_array_length(addresses) > 50 then
    raise sqlstate 'PT400' using message = 'Send a list of at most 50 addresses.';
  end if;

  return to_jsonb(array(
    select jsonb_build_object(
      'placeId', place_id, 'isCertain', is_certain, 'isWhole', is_whole, 'suggestions', suggestions
    )
    from jsonb_array_elements(addresses) with ordinality as listed (address, turn)
    cross join private.match_place(
      address ->> 'text', (address ->> 'latitude')::float8, (address ->> 'longitude')::float8
    )
    order by turn
  ));
end;
$$;

grant execute on function public.match_places to authenticated, service_role;
