-- The first matches in order, repeats and all. The id ends every order, so that no listing repeats
-- or goes missing between pages. `total` is about how many match.
create function private.ordered_ids(filters private.search_filters, total integer, take integer)
returns bigint[]
language plpgsql
stable
set plan_cache_mode = force_custom_plan
set enable_seqscan = off
set random_page_cost = 1.1
set work_mem = '32MB'
-- Named here so that the change below ends with the call.
set enable_sort = on
as $$
declare
  -- Walking an index in order is quicker than sorting the matches. The planner would guess at
  -- this, and a wrong guess reads the whole table.
  walks constant boolean := filters.sort not in ('distance', 'relevance')
    and (4.0 * total * total > take * private.index_size()) is true;
begin
  perform set_config('enable_sort', (not walks)::text, true);

  return array(
    select property_id
    from private.matching_entries(filters)
    order by
      -- No index has this order.
      case when not walks then property_id * 0 end,
      case filters.sort when 'price-asc' then comparison_price end asc nulls last,
      case filters.sort when 'price-desc' then comparison_price end desc nulls last,
      case filters.sort when 'cash-asc' then cash_to_move_in end asc nulls last,
      case filters.sort
        when 'distance' then private.squared_length(x - filters.x, y - filters.y, z - filters.z)
      end asc nulls last,
      case filters.sort
        when 'relevance' then (filters.named_place_id in (place_id, city_id)) is true
      end desc,
      case filters.sort
        when 'relevance' then ts_rank('{0.02, 0.1, 0.3, 1}', document, filters.any_word)
      end desc,
      published_at desc,
      property_id desc
    limit take
  );
end;
$$;

-- In kilometres, of a circle that most likely holds so many matches.
create function private.sampled_radius(filters private.search_filters, take integer)
returns double precision
language plpgsql
stable
set plan_cache_mode = force_custom_plan
set enable_bitmapscan = off
set enable_seqscan = off
as $$
begin
  filters.sample := private.small_sample();
  return (
    select sqrt(private.squared_length(x - filters.x, y - filters.y, z - filters.z)) / 999 + 0.001 as kilometres
    from private.matching_entries(filters)
    where lot > 0
    order by kilometres
    limit 1
    offset take * filters.sample * 1.3
  );
end;
$$;

-- A smaller circle that holds enough gives the same ids from far fewer rows.
create function private.nearest_ids(filters private.search_filters, total integer, take integer)
returns bigint[]
language plpgsql
stable
as $$
declare
  nearer private.search_filters := filters;
  ids bigint[];
begin
  for margin in 0..3 loop
    nearer.radius := least(filters.radius, private.sampled_radius(filters, take + margin * margin * 2000));
    ids := private.ordered_ids(nearer, total, take);

    if cardinality(ids) = take or nearer.radius is not distinct from filters.radius then
      return ids;
    end if;
  end loop;

  return private.ordered_ids(filters, total, take);
end;
$$;

-- Every score that the first four words can give a match, the best first, as the query for the
-- listings that reach it. A word counts five in the place or title, and one anywhere else.
create function private.score_queries(each_word tsquery[], all_words tsquery, is_loose boolean)
returns setof tsquery
language sql
immutable
as $$
  with recursive scored (turn, score, query) as (
    select 0, 0, coalesce(all_words, ''::tsquery)
    union all
    select turn + 1, score + points, query && wanted
    from scored
    cross join lateral (
      values (5, private.in_headline(each_word[turn + 1])), (1, each_word[turn + 1]), (0, '')
    ) as standing (points, wanted)
    where turn < least(cardinality(each_word), 4)
      -- A word that every match has is never absent.
      and (points > 0 or all_words is null or not all_words @> each_word[turn + 1] or is_loose)
  )
  select case when min(numnode(query)) > 0 then string_agg(format('(%s)', query), ' | ')::tsquery end
  from scored
  where turn = least(cardinality(each_word), 4)
  group by score
  order by score desc;
$$;

-- Scoring so many matches would read every one. This asks the index for each score in turn, newest
-- first, until it has enough: those in the place that the words name, and then the others.
create function private.best_ids(filters private.search_filters, take integer)
returns bigint[]
language plpgsql
stable
set client_min_messages = warning
as $$
declare
  scoring private.search_filters := filters;
  is_named boolean;
  sampled record;
  reaching integer;
  ids bigint[] := '{}';
begin
  scoring.sort := 'newest';

  foreach is_named in array case when filters.named_place_id is null then '{f}' else '{t,f}' end::boolean[] loop
    scoring.named_place_id := case when is_named then filters.named_place_id end;
    scoring.all_words := filters.all_words;
    sampled := private.sample_matches(scoring);

    for scoring.all_words in select * from private.score_queries(filters.each_word, filters.all_words, filters.is_loose) loop
      select count(*) / sampled.share into reaching
      from unnest(sampled.ids) as id
      where (select scoring.all_words is null or document @@ scoring.all_words from private.search_entries where property_id = id);
      ids := ids || private.without(private.ordered_ids(scoring, reaching, take), ids);

      if cardinality(ids) >= take then
        return ids[:take];
      end if;
    end loop;
  end loop;

  return ids;
end;
$$;

create function private.without(ids bigint[], unwanted bigint[])
returns bigint[]
language plpgsql
immutable
set plan_cache_mode = force_custom_plan
as $$
begin
  return case when cardinality(unwanted) > 0 then array(select id from unnest(ids) as id where id <> all (unwanted)) else ids end;
end;
$$;

-- The first properties in order, each as one of its offers. Fewer than `take` are all of them.
create function private.first_ids(filters private.search_filters, total integer, take integer)
returns bigint[]
language plpgsql
stable
as $$
declare
  is_large constant boolean := total > 500 and private.small_sample() is not null;
  fetched integer := take * 1.1 + 12;
  ids bigint[];
  shown bigint[];
begin
  if is_large and private.may_be_rounded(total) and filters.sort not in ('distance', 'relevance') then
    total := greatest(total, private.estimate_matches(filters));
  end if;
  loop
    ids := case
      when is_large and filters.sort = 'distance' then private.nearest_ids(filters, total, fetched)
      when is_large and filters.sort = 'relevance' and filters.each_word <> '{}' then private.best_ids(filters, fetched)
      else private.ordered_ids(filters, total, fetched)
    end;
    shown := private.without(ids, private.repeats_among(filters, ids));

    if cardinality(shown) >= take or cardinality(ids) < fetched then
      return shown[:take];
    end if;
    fetched := fetched * 2;
  end loop;
end;
$$;
