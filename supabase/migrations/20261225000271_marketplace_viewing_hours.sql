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

grant select, insert, update, delete on public.viewing_hours to authenticated;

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
