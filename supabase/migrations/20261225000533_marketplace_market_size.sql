-- Published for other teams' pages. It counts what a search can find.
create function private.market_size()
returns jsonb
language sql
stable
as $$
  select jsonb_build_object('listings', count(*), 'cities', count(distinct city_id))
  from private.search_entries;
$$;
