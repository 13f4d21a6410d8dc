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
  ('type', 'buy', '{for sale,sale,buy,buying}'),
  ('type', 'rent', '{for rent,rent,rental,rentals,renting,to let}'),
  ('type', 'lease', '{for lease,lease}'),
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
  named as (
    select names.*, run.span, run.phrase = names.phrase as is_exact
    from private.word_runs(words) as run
    join names on case
      when run.phrase = names.phrase then true
      when abs(length(run.phrase) - length(names.phrase)) > 2 then false
      when extensions.levenshtein_less_equal(run.phrase, names.phrase, 2) > 2 then false
      else private.is_misspelt_place(run.phrase, names.phrase)
    end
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
