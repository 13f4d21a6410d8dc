-- As last analysed. It decides how matches are found, and whether a large count is rounded.
create function private.index_size()
returns real
language plpgsql
stable
as $$
begin
  return (select greatest(reltuples, 1) from pg_class where oid = 'private.search_entries'::regclass);
end;
$$;

-- The `sample` that has about a thousand entries, or null while all of them are few.
create function private.small_sample()
returns real
language sql
stable
return case when private.index_size() > 20000 then 1000 / private.index_size() end;

-- How many listings an entry of a sample stands for.
create function private.weight(lot real, sample real)
returns real
language sql
immutable
return case when lot > 0 and sample < 1 then 1 / sample else 1 end;

-- The first matches of the small sample, and the share of all listings that was read for them.
create function private.sample_matches(
  filters private.search_filters, most integer default 200, out ids bigint[], out share real
)
language plpgsql
stable
set plan_cache_mode = force_custom_plan
-- A bitmap lists every match before it gives the first.
set enable_bitmapscan = off
set enable_seqscan = off
as $$
begin
  filters.sample := private.small_sample();

  if filters.sample is not null then
    select coalesce(array_agg(property_id), '{}'), case count(*) when most then max(lot) else filters.sample end
    into ids, share
    from (select property_id, lot from private.matching_entries(filters) where lot > 0 order by lot limit most) as found;
  end if;
end;
$$;

-- It costs the same however many match, and is null while listings are few.
create function private.estimate_matches(filters private.search_filters)
returns integer
language plpgsql
stable
as $$
begin
  return (select cardinality(ids) / share from private.sample_matches(filters));
end;
$$;

-- A property counts once. In a large catalogue, a count above 1,000 is rounded down to a thousand or
-- more: the least that the sample allows, by three standard deviations.
create function private.count_matches(filters private.search_filters)
returns integer
language plpgsql
stable
set plan_cache_mode = force_custom_plan
-- For a common word the planner would search every listing's text, which is slower than the index.
set enable_seqscan = off
set random_page_cost = 1.1
-- With less, a bitmap forgets rows and keeps only their pages.
set work_mem = '32MB'
as $$
declare
  at_least constant integer := (
    select greatest(sqrt(cardinality(ids)) - 1.5, 0) ^ 2 / share from private.sample_matches(filters) where share > 0
  );
begin
  if at_least >= 1000 then
    return trunc(at_least, 1 - length(at_least::text));
  end if;

  return (
    select case
      when count(*) > 1000 and at_least is not null then 1000
      else count(*) - count(offer_group) + count(distinct offer_group)
    end
    from (
      select offer_group from private.matching_entries(filters) limit case when at_least is not null then 1001 end
    ) as found
  );
end;
$$;

-- For figures over the whole catalogue: all of it, or the small sample once it is large.
create function private.sampled_entries()
returns setof private.search_entries
language sql
stable
as $$
  select * from private.search_entries where lot between 0 and coalesce((select private.small_sample()), 1);
$$;

-- A count of some of the entries, unless they may be only some. Then it is that of this search.
create function private.whole_count(counted bigint, query jsonb)
returns bigint
language plpgsql
stable
as $$
begin
  return case when private.small_sample() is null then counted else private.count_matches(private.parse_parameters(query)) end;
end;
$$;

create function private.may_be_rounded(total integer)
returns boolean
language sql
immutable
return total > 0 and total % 1000 = 0;

create function private.count_in_words(total integer, one text, many text)
returns text
language sql
immutable
return to_char(total, 'FM999,999,990')
  || case when total = 1 then ' ' || one when private.may_be_rounded(total) then '+ ' || many else ' ' || many end;
