-- The places that the last words of a search may be the start of, or a misspelling of. `search` is
-- the whole text with the place in place of those words.
create function public.suggest_places(typed text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with endings as (
    select parts[1] as before, private.fold(parts[2]) as ending, word_count
    from generate_series(1, 4) as word_count
    cross join regexp_match(
      rtrim(left(typed, 200)),
      format('^(|.*\s)(\S+(?:\s+\S+){%s})$', word_count - 1)
    ) as parts
    where length(private.fold(parts[2])) >= 2
  ),
  names as materialized (
    select id, phrase from private.place_names
    union all
    select id, private.fold(label) from private.place_paths
  ),
  candidates as (
    select distinct on (id) id, before, word_count, closeness
    from endings
    cross join names
    cross join lateral (
      select case
        when starts_with(phrase, ending) then 1
        when strpos(phrase, ' ' || ending) > 0 and length(ending) >= 3 then 2
        when extensions.levenshtein_less_equal(ending, phrase, 2) > 2 then null
        when private.is_misspelt_place(ending, phrase) then 3
      end
    ) as fit (closeness)
    where closeness is not null
    order by id, word_count desc, closeness
  )
  select to_jsonb(array(
    select jsonb_build_object('slug', slug, 'label', label, 'search', before || label)
    from candidates
    join public.places using (id)
    join private.place_paths using (id)
    -- "east leg" is about East Legon, not about whatever begins with "leg".
    where word_count = (select max(word_count) from candidates)
    order by closeness, array_position('{city,neighbourhood,region}', kind), label
    limit 6
  ));
$$;

grant execute on function public.suggest_places to anon, authenticated;
