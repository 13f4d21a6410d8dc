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
    where host_id = auth.uid()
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
      select title from public.properties where id = listing_id and owner_id = auth.uid()
    )
  )
  from private.paging((select count(*) from hosted where show = any (filters)), page, 10);
$$;

-- Where the caller could move a booking to. The shape is Slots.
create function public.own_free_slots()
returns jsonb
language sql
stable
security definer
set search_path = ''
return private.free_slots(auth.uid());

-- The caller's week, Monday first, with the defaults filled in. The shape is DayHours[].
create function public.own_viewing_hours()
returns jsonb
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select jsonb_build_object(
    'weekday', day,
    'opens_at', to_char(case when own.weekday is null then usual.opens_at else own.opens_at end, 'HH24:MI'),
    'closes_at', to_char(case when own.weekday is null then usual.closes_at else own.closes_at end, 'HH24:MI')
  )
  from generate_series(1, 7) as day
  left join public.viewing_hours as own on own.weekday = day and own.host_id = auth.uid()
  left join private.default_viewing_hours as usual on usual.weekday = day
  order by day
));

grant execute
on function public.viewings_page, public.own_free_slots, public.own_viewing_hours
to authenticated;
