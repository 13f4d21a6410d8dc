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

grant execute on function public.tenant_bookings to authenticated, service_role;

-- The shape is ViewingsPage. Requests come first, then what is soonest; the past runs backwards.
create function public.viewings_page(show text, page integer, listing_id bigint default null)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with hosted as materialized (
    select
      id,
      status,
      start_date,
      case
        when status = 'Pending' and answer_by > now() then array['upcoming', 'requests']
        -- One that has begun stays, so that a late host still finds its link and number.
        when status = 'Confirmed' and end_date > now() then array['upcoming']
        else array['past']
      end as filters
    from public.bookings
    where (host_id = auth.uid() or agency_id = (select private.owned_agency()))
      and (listing_id is null or property_id = listing_id)
  ),
  listed as (
    select
      id,
      row_number() over (
        order by
          'requests' = any (filters) desc,
          case when show <> 'past' then start_date end,
          start_date desc,
          id desc
      ) as place
    from hosted
    where show = any (filters)
  )
  select figures || jsonb_build_object(
    'bookings', array(
      select to_jsonb(bookings)
      from listed
      join public.bookings using (id)
      where place between skipped + 1 and skipped + size
      order by place
    ),
    'counts', (
      select coalesce(jsonb_object_agg(name, bookings), '{}')
      from (
        select name, count(*) as bookings from hosted, unnest(filters) as name group by name
      ) as counted
    ),
    'listingTitle', (
      select title from public.properties where id = listing_id and private.keeps(owner_id, agency_id)
    )
  )
  from private.paging((select count(*) from hosted where show = any (filters)), page, 10);
$$;

grant execute on function public.viewings_page to authenticated, service_role;
