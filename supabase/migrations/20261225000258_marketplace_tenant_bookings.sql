-- The bookings that the caller made, newest first, ten to a page.
create function public.tenant_bookings(page integer default 1)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  page_size constant integer := 10;
  total integer;
  active integer;
  page_count integer;
begin
  select count(*), count(*) filter (where private.is_upcoming(bookings))
  into total, active
  from public.bookings
  where tenant_id = auth.uid();

  page_count := greatest(ceil(total::numeric / page_size), 1);
  page := least(greatest(page, 1), page_count);

  return jsonb_build_object(
    'bookings', array(
      select to_jsonb(bookings)
      from public.bookings
      where tenant_id = auth.uid()
      order by id desc
      limit page_size offset (page - 1) * page_size
    ),
    'total', total,
    'active', active,
    'page', page,
    'pageCount', page_count
  );
end;
$$;

grant execute on function public.tenant_bookings to authenticated;
