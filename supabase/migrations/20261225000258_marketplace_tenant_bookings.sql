-- The bookings that the caller made, newest first, ten to a page.
create function public.tenant_bookings(page integer default 1)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (
    select figures || jsonb_build_object(
      'bookings', array(
        select to_jsonb(bookings)
        from public.bookings
        where tenant_id = auth.uid()
        order by id desc
        limit size offset skipped
      ),
      'active', active
    )
    from (
      select count(*) as total, count(*) filter (where private.is_upcoming(bookings)) as active
      from public.bookings
      where tenant_id = auth.uid()
    ) as counted
    cross join private.paging(total, page, 10)
  );
end;
$$;

grant execute on function public.tenant_bookings to authenticated;
