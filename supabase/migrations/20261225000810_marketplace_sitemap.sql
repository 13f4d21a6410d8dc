-- The listings on the market, in an order that a new one does not disturb. Page 0 has only the count.
create function public.listing_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'pageCount', (select ceil(count(*) / 5000.0) from private.search_entries),
    'entries', array(
      select jsonb_build_object(
        'parameters', jsonb_build_object('id', id::text),
        'modified', date_trunc('second', updated_at)
      )
      from (
        select property_id
        from private.search_entries
        where page > 0
        order by property_id
        limit 5000
        offset (greatest(page, 1) - 1) * 5000::bigint
      ) as listed
      join public.properties on id = property_id
      order by id
    )
  );
$$;

grant execute on function public.listing_sitemap to anon, authenticated;
