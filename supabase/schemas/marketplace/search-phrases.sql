-- The folded phrases that stand for a parameter of the query: the vocabulary, and what only seekers say.
create view private.filter_phrases (parameter, value, phrase)
with (security_invoker = true)
as
select parameter, value, unnest(phrases::text[])
from (values
  ('type', 'rent', '{rent or lease,lease or rent,rent lease,lease rent,rent or for lease,for lease or rent}'),
  ('type', '', '{sale or rent,rent or sale,buy or rent,rent or buy,for sale or rent,for rent or sale}'),
  ('type', '', '{for sale or for rent,for rent or for sale}'),
  ('propertyType', 'shop', '{shop space,retail space}'),
  ('propertyType', 'warehouse', '{warehouse space}'),
  ('propertyType', 'room', '{room,rooms}'),
  -- Parts of a house, which stay text.
  (null, null, '{store room,living room,dining room,guest room,laundry room,study room,sitting room}'),
  (null, null, '{with store,with a store,and store,with room}'),
  ('sort', 'price-asc', '{cheap,cheapest,affordable}')
) as fixed (parameter, value, phrases)
union all
select parameter, value, phrase
from private.vocabulary
where parameter <> 'rooms'
union all
select parameter, value, phrase || 's'
from private.vocabulary
where parameter = 'propertyType';

-- The first value named for each parameter, or all for one that takes a list, with the runs that
-- name them. A phrase inside a longer one does not count, so "semi furnished" is not "furnished".
create function private.filters_named_in(words text[])
returns table (parameter text, value text, span int4range)
language sql
stable
as $$
  with named as (
    select parameter, value, span
    from private.word_runs(words)
    join private.filter_phrases using (phrase)
  ),
  whole as (
    select *, first_value(value) over (partition by parameter order by value = 'room', span) as chosen
    from named
    where not exists (select from named as longer where longer.span @> named.span and longer.span <> named.span)
  )
  select parameter, value, span
  from whole
  where value = chosen
    or parameter in ('documents', 'terms');
$$;

-- The places and landmarks that a search names. One that only says where another is has no slug.
create function private.places_in_search(words text[])
returns table (slug text, is_centre boolean, span int4range)
language plpgsql
stable
as $$
#variable_conflict use_column
begin
  return query
  with runs as (
    select * from private.word_runs(words)
  ),
  landmark as (
    select slug, span
    from runs
    join private.landmarks on phrases @> array[phrase]
    order by upper(span) - lower(span) desc, span, slug
    limit 1
  ),
  meant as materialized (
    select *
    from private.places_meant(words) with ordinality as meant
    where not exists (select from landmark where landmark.span @> meant.span)
      -- Many an ordinary word is a slip away from some small town.
      and case
        when is_exact or (place).kind <> 'city' or (place).slug = any (private.main_cities()) then true
        else exists (select from private.search_entries where city_id = (place).id)
      end
  ),
  -- Words that listings elsewhere give as their location stay text: Madina Hills.
  named as materialized (
    select distinct on (span) place, span
    from meant
    where not exists (
      select
      from runs
      where case
        when runs.span @> meant.span
          and not (select range_agg(other.span) from meant as other) @> runs.span
          and runs.phrase !~ '^(near|around|in|at) '
        then exists (
          select
          from public.properties as listing
          cross join lateral (
            select regexp_replace(lower(listing.location), '\W+', ' ', 'g') collate "C"
          ) as own (words)
          join private.search_entries as entry on entry.property_id = listing.id
          where own.words between runs.phrase and runs.phrase || '!'
            and ((place).id in (entry.place_id, entry.city_id, entry.region_id)) is not true
        )
      end
    )
    -- Of two places with one name, the one that the other words agree with, or that has listings.
    order by span, fits desc, is_held desc, (select true from private.search_entries where place_id = (place).id limit 1), ordinality
  )
  select slug, true, span
  from landmark
  where not exists (select from named where named.span @> landmark.span)
  union all
  select
    case when not exists (
      select
      from named as narrower
      where (narrower.place).id <> (named.place).id
        and (named.place).kind <> 'neighbourhood'
        and ((named.place).kind <> (narrower.place).kind or (named.place).slug = 'accra')
        and (narrower.place).kind <> 'region'
        and private.places_agree(narrower.place, named.place)
        and 'or' <> all (words)
    ) then (place).slug end,
    (place).latitude is not null and coalesce(words[lower(span) - 1] in ('near', 'around'), false),
    span
  from named;
end;
$$;

create function private.read_phrases(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  typed constant text[] := (array_remove(regexp_split_to_array(rest, '[\s,;()/–-]+'), ''))[:60];
  words text[] := array(select private.fold(word) from unnest(typed) as word);
  taken int4multirange := '{}';
  named record;
begin
  reading := '{}';

  for named in select * from private.places_in_search(words) order by span loop
    if named.slug is not null and array_to_string(words[:lower(named.span) - 1], ' ')
      ~ '\m(not( in| at)?|except( in| for)?|excluding|outside( of)?|apart from|anywhere but)$'
    then
      reading := reading || jsonb_build_object('except', named.slug);
    elsif named.slug is not null and named.is_centre and not reading ? 'near' then
      reading := jsonb_build_object('near', named.slug, 'radius', '5', 'location', '') || reading;
    elsif named.slug is not null then
      reading := private.with_listed(reading, 'location', named.slug);
    end if;
    taken := taken + multirange(named.span);
  end loop;

  words := array(
    select case when taken @> ordinality::integer then ',' else word end
    from unnest(words) with ordinality as word
  );

  for named in select * from private.filters_named_in(words) where parameter is not null order by span loop
    reading := private.with_listed(reading, named.parameter, named.value);
    taken := taken + multirange(named.span);
  end loop;

  rest := array_to_string(
    array(select word from unnest(typed) with ordinality as word where not taken @> ordinality::integer),
    ' '
  );
end;
$$;

-- Adds a value to a parameter's comma-separated list.
create function private.with_listed(reading jsonb, parameter text, value text)
returns jsonb
language sql
immutable
return reading || jsonb_build_object(parameter, array_to_string(
  array_remove(string_to_array(reading ->> parameter, ','), value) || value, ','
));

-- Prices go last, so that "from 2 bedrooms" and "70x100" are never one.
create function private.read_filters(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  step record;
  plot record;
begin
  reading := '{}';
  rest := private.usual_words(rest);

  if rest ~* 'adv|[0-9] ?(y|mo|mth)' then
    select * into rest, reading from private.read_advance(rest);
  end if;

  if rest ~* 'plot|acre|[0-9] ?(ft|feet|'')? ?([x×*]|by)' then
    for plot in select * from private.plot_in(rest) loop
      reading := reading || jsonb_build_object('plot', plot.value);
      rest := replace(rest, plot.typed, ' ');
    end loop;
  end if;

  if rest ~* '[0-9]|bed|bath|room|hundred|thousand|million' then
    select * into step from private.read_rooms(private.usual_figures(rest));
    reading := reading || step.reading;
    select * into step from private.read_budget(step.rest);
    reading := reading || step.reading;
    rest := step.rest;
  end if;

  select * into step from private.read_phrases_and_distance(rest);
  reading := reading || step.reading;
  rest := step.rest;

  -- A place takes the place of any other area.
  if reading ? 'location' then
    reading := '{"near": "", "radius": "", "bounds": ""}' || reading;
  end if;

  -- Only land is known by its plot and papers.
  if reading ? 'minBeds' or reading ->> 'propertyType' <> 'land' then
    reading := reading - '{plot,tenure,documents}'::text[];
  elsif reading ?| '{plot,tenure,documents}' then
    reading := reading || '{"propertyType": "land"}';
  end if;

  -- Land is a type of its own, unless the words also name a deal, as in "land for sale".
  if reading ->> 'propertyType' = 'land' and not reading ? 'type' then
    reading := reading || '{"type": "land", "propertyType": ""}';
  end if;
end;
$$;

-- Drops the words that only joined the filters together, such as "in" and "looking for".
create function private.meaningful_words(rest text)
returns text
language sql
stable
return array_to_string(
  array(
    select word
    -- What a seeker does not want must not become a word to look for.
    from string_to_table(regexp_replace(rest, '\m(not|no|without) (an? )?\w+', '', 'gi'), ' ') as word
    where to_tsvector('english', private.fold(word)) <> ''
      and private.fold(word) <> all (
        '{property,properties,home,homes,ghana,near,around,looking,want,need,find,anywhere,except,excluding,outside,apart}'
      )
  ),
  ' '
);

-- Typed text as the query that means the same: "land kumasi walled" gives type=land,
-- location=kumasi and search=walled. Empty when the text names no filter. Quoted words stay text.
create function private.read_search(typed text)
returns jsonb
language plpgsql
stable
as $$
declare
  quotation constant text := '["“”][^"“”]*["“”]';
  step record;
  words text;
begin
  select * into step from private.read_filters(regexp_replace(typed, quotation, ' ', 'g'));

  words := translate(private.meaningful_words(step.rest), '"“”', '');

  -- "Properties in Ghana" names no filter, and asks for everything.
  if step.reading = '{}' and (words <> '' or step.rest !~* '\m(propert(y|ies)|homes?|ghana)\M') then
    return '{}';
  end if;

  if not step.reading ? 'propertyType' and string_to_array(private.fold(step.rest), ' ') && '{home,homes}' then
    step.reading := step.reading || '{"propertyType": "home"}';
  end if;

  -- What is left must stay text when it becomes the whole search, as "office" in "house with office".
  if words <> '' then
    if (private.read_filters(words)).reading <> '{}' then
      words := '"' || words || '"';
    end if;
  end if;

  return step.reading || jsonb_build_object('search', array_to_string(
    array_remove(words || array(select (regexp_matches(typed, quotation, 'g'))[1]), ''),
    ' '
  ));
end;
$$;

-- Reads "within 3 km of Osu" and "close to Osu" as "near Osu", when a place does follow.
create function private.read_phrases_and_distance(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  nearness constant text := '\m(?:(?:within |under |less than |up to )?([0-9]{1,3}(?:\.[0-9])?) ?(?:kms?|kilomet(?:re|er)s?)'
    || '(?: radius)? (?:of|from|around|to)|close to|next to|near to|not far from'
    || '|[0-9]{1,2} ?min(?:ute)?s?(?: drive| walk)? (?:from|to))\M';
  parts text[];
  step record;
begin
  parts := regexp_match(rest, nearness, 'i');

  if parts is not null then
    select * into step from private.read_phrases(regexp_replace(rest, nearness, 'near', 'i'));

    if step.reading ? 'near' then
      rest := step.rest;
      reading := step.reading || jsonb_strip_nulls(jsonb_build_object('radius', parts[1]));
      return;
    end if;
  end if;

  select * into rest, reading from private.read_phrases(rest);
end;
$$;
