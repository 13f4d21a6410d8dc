-- Times are Ghana's, and weekdays run from Monday, 1, to Sunday, 7.
create table private.default_viewing_hours (
  weekday smallint primary key check (weekday between 1 and 7),
  opens_at time not null,
  closes_at time not null
);

alter table private.default_viewing_hours enable row level security;

insert into private.default_viewing_hours (weekday, opens_at, closes_at)
select weekday, '09:00', '17:00'
from generate_series(1, 6) as weekday;

-- A row replaces the default for its weekday. One without times closes that day.
create table public.viewing_hours (
  host_id uuid not null default auth.uid() references auth.users on delete cascade,
  weekday smallint not null check (weekday between 1 and 7),
  opens_at time check (extract(epoch from opens_at) % 1800 = 0),
  closes_at time check (extract(epoch from closes_at) % 1800 = 0),
  primary key (host_id, weekday),
  constraint viewing_hours_both_ends_check check ((opens_at is null) = (closes_at is null)),
  constraint viewing_hours_fit_a_slot_check check (closes_at - opens_at >= interval '1 hour')
);

alter table public.viewing_hours enable row level security;

grant all on public.viewing_hours to service_role;
grant select, insert, update, delete on public.viewing_hours to authenticated;

select private.explain_suspension_on('public.viewing_hours');

create policy "Hosts read their own viewing hours"
on public.viewing_hours for select to authenticated
using (host_id = (select auth.uid()));

create policy "Listers keep their own viewing hours"
on public.viewing_hours for all to authenticated
using (host_id = (select auth.uid()) and (select private.is_lister()));

create function private.ghana_day(moment timestamptz)
returns date
language sql
stable
return (moment at time zone 'Africa/Accra')::date;

create function private.last_bookable_day()
returns date
language sql
stable
return private.ghana_day(now()) + 60;

-- The start of every hour that the host offers on a day, booked or not.
create function private.offered_slots(host uuid, day date)
returns setof timestamptz
language sql
stable
as $$
  with hours as (
    select opens_at, closes_at, 1 as priority
    from public.viewing_hours
    where host_id = host
      and weekday = extract(isodow from day)
    union all
    select opens_at, closes_at, 2
    from private.default_viewing_hours
    where weekday = extract(isodow from day)
    order by priority
    limit 1
  )
  select slot at time zone 'Africa/Accra'
  from hours, generate_series(day + opens_at, day + closes_at - interval '1 hour', '1 hour') as slot;
$$;

create function private.is_slot_taken(host uuid, slot timestamptz, except_booking bigint default null)
returns boolean
language sql
stable
return exists (
  select
  from public.bookings
  where host_id = host
    and status in ('Pending', 'Confirmed')
    and start_date > slot - interval '1 hour'
    and start_date < slot + interval '1 hour'
    and id is distinct from except_booking
);

-- {"2027-03-05": ["09:00", "10:00"]} in Ghana time. A booked hour is absent, as a closed one is.
create function private.free_slots(host uuid)
returns jsonb
language sql
stable
as $$
  select coalesce(jsonb_object_agg(day, times), '{}')
  from (
    select day, jsonb_agg(to_char(slot at time zone 'Africa/Accra', 'HH24:MI') order by slot) as times
    from
      generate_series(0, private.last_bookable_day() - private.ghana_day(now())) as days_ahead,
      lateral (select private.ghana_day(now()) + days_ahead as day) as days,
      private.offered_slots(host, day) as slot
    where slot > now()
      and not private.is_slot_taken(host, slot)
    group by day
  ) as free;
$$;

-- The lock lasts until the caller commits, so that the loser of a race gets the message below and
-- not the exclusion constraint's.
create function private.claim_slot(host uuid, slot timestamptz, except_booking bigint default null)
returns void
language plpgsql
as $$
declare
  day constant date := private.ghana_day(slot);
  fault constant text := case
    when slot is null then 'Time is required'
    when day < private.ghana_day(now()) then 'Date cannot be in the past'
    when slot <= now() then 'Selected time must be in the future'
    when day > private.last_bookable_day() then 'That date is not open for booking yet'
  end;
begin
  if fault is not null then
    raise check_violation using message = fault;
  end if;

  if slot not in (select private.offered_slots(host, day)) then
    raise check_violation using message = 'That time is outside the viewing hours';
  end if;

  perform pg_advisory_xact_lock(hashtext('booking host'), hashtext(host::text));
  if private.is_slot_taken(host, slot, except_booking) then
    raise sqlstate 'PT409' using message = 'That time has just been taken. Please choose another.';
  end if;
end;
$$;

select private.declare_personal_data('public.viewing_hours', 'host_id');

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
on function public.own_free_slots, public.own_viewing_hours
to authenticated, service_role;
