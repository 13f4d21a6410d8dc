-- Every run of up to five words in a list of folded words, with the positions that it covers.
create function private.word_runs(words text[])
returns table (span int4range, phrase text)
language sql
immutable
as $$
  select int4range(first, last, '[]'), array_to_string(array_remove(words[first:last], ''), ' ')
  from generate_series(1, cardinality(words)) as first
  cross join generate_series(first, least(first + 4, cardinality(words))) as last
  where words[first] <> ''
    and words[last] <> '';
$$;

-- The folded phrases that stand for a parameter of the query.
create view private.filter_phrases (parameter, value, phrase)
with (security_invoker = true)
as
select parameter, value, unnest(phrases::text[])
from (values
  ('type', 'buy', '{for sale,sale,buy,buying,selling,purchase}'),
  ('type', 'rent', '{for rent,rent,rental,rentals,renting,to let,for hire}'),
  ('type', 'rent', '{rent or lease,lease or rent,rent lease,lease rent,rent or for lease,for lease or rent}'),
  ('type', 'lease', '{for lease,lease}'),
  ('type', '', '{sale or rent,rent or sale,buy or rent,rent or buy,for sale or rent,for rent or sale}'),
  ('type', '', '{for sale or for rent,for rent or for sale}'),
  -- Anywhere else a store is a room of a house.
  ('type', 'rent', '{store for rent,stores for rent,store to let}'),
  ('propertyType', 'shop', '{store for rent,stores for rent,store to let,shop space,retail space}'),
  ('propertyType', 'warehouse', '{warehouse space}'),
  ('furnishing', 'furnished', '{furnished,fully furnished}'),
  ('furnishing', 'semi-furnished', '{semi furnished,partly furnished}'),
  ('furnishing', 'unfurnished', '{unfurnished,not furnished}'),
  ('sort', 'price-asc', '{cheap,cheapest,affordable}')
) as fixed (parameter, value, phrases)
union all
select 'propertyType', slug, spelling || ending
from private.property_types
cross join unnest(spellings) as spelling
cross join unnest('{"",s}'::text[]) as ending;

-- The first value named for each parameter, and every run that names it. A phrase inside a longer
-- one does not count, so "semi furnished" is not also "furnished".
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
    select *, first_value(value) over (partition by parameter order by span) as chosen
    from named
    where not exists (select from named as longer where longer.span @> named.span and longer.span <> named.span)
  )
  select parameter, value, span
  from whole
  where value = chosen;
$$;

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
      and not exists (select from private.search_words where word = part)
  );

-- The most specific place named, with the runs that name it, its city or its region.
create function private.place_in_words(words text[])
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

create function private.read_phrases(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  typed constant text[] := array_remove(regexp_split_to_array(rest, '[\s,;()/–-]+'), '');
  words text[] := array(select private.fold(word) from unnest(typed) as word);
  taken int4multirange := '{}';
  named record;
begin
  reading := '{}';

  for named in select * from private.place_in_words(words) order by span loop
    if reading = '{}' and named.has_position and words[lower(named.span) - 1] in ('near', 'around') then
      reading := jsonb_build_object('near', named.slug, 'radius', '5', 'location', '');
    elsif reading = '{}' then
      reading := jsonb_build_object('location', named.slug);
    end if;
    taken := taken + multirange(named.span);
  end loop;

  for named in select * from private.filters_named_in(words) where not span && taken loop
    reading := reading || jsonb_build_object(named.parameter, named.value);
    taken := taken + multirange(named.span);
  end loop;

  rest := array_to_string(
    array(select word from unnest(typed) with ordinality as word where not taken @> ordinality::integer),
    ' '
  );
end;
$$;

-- Rooms go first, so that "from 2 bedrooms" is never a price.
create function private.read_filters(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  step record;
begin
  reading := '{}';

  if rest ~* '[0-9]|bed|bath|room|hundred|thousand|million' then
    select * into step from private.read_rooms(private.usual_figures(rest));
    reading := step.reading;
    select * into step from private.read_prices(step.rest);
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
    from string_to_table(rest, ' ') as word
    where to_tsvector('english', private.fold(word)) <> ''
      and private.fold(word) <> all (
        '{property,properties,home,homes,ghana,near,around,looking,want,need,find}'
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
    || '(?: radius)? (?:of|from|around|to)|close to|next to|near to|not far from)\M';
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
