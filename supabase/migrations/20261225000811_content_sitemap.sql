-- The agents of the directory. Page 0 has only the count.
create function public.agent_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with listed as (select id from public.agents where private.is_active_lister(user_id))
  select jsonb_build_object(
    'pageCount', (select ceil(count(*) / 5000.0) from listed),
    'entries', array(
      select jsonb_build_object('parameters', jsonb_build_object('id', id::text))
      from listed
      where page > 0
      order by id
      limit 5000
      offset (greatest(page, 1) - 1) * 5000::bigint
    )
  );
$$;

grant execute on function public.agent_sitemap to anon, authenticated;
