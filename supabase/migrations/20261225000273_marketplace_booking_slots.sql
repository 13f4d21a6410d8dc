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
