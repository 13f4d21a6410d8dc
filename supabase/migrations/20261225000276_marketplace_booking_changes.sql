-- Locks a booking of the caller's. A stranger's is refused exactly as one that does not exist.
create function private.booking_to_change(booking_id bigint, as_host boolean)
returns public.bookings
language plpgsql
as $$
declare
  booking public.bookings;
begin
  select *
  into booking
  from public.bookings
  where id = booking_id
    and auth.uid() in (tenant_id, host_id)
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'Booking not found';
  elsif not private.is_active() then
    raise sqlstate 'PT403' using message = 'This account cannot change bookings.';
  elsif as_host and booking.host_id <> auth.uid() then
    raise sqlstate 'PT403' using message = 'Only the host can do that.';
  end if;
  return booking;
end;
$$;

create function private.require_changeable(is_changeable boolean)
returns void
language plpgsql
as $$
begin
  if not is_changeable then
    raise sqlstate 'PT409' using message = 'This booking can no longer be changed.';
  end if;
end;
$$;

-- Each function below does nothing when its change is already made, so a retry is safe.
create function public.confirm_booking(
  booking_id bigint,
  note text default null,
  link text default null,
  whatsapp text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  booking constant public.bookings := private.booking_to_change(booking_id, as_host => true);
begin
  if booking.status <> 'Confirmed' then
    perform private.require_changeable(private.is_upcoming(booking));

    update public.bookings
    set
      status = 'Confirmed',
      status_note = private.trimmed_or_null(note),
      video_link = case when mode = 'video' then link end,
      video_whatsapp = case when mode = 'video' then whatsapp end
    where id = booking_id;
  end if;
end;
$$;

create function public.decline_booking(booking_id bigint, note text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  booking constant public.bookings := private.booking_to_change(booking_id, as_host => true);
begin
  if booking.status <> 'Declined' then
    perform private.require_changeable(booking.status = 'Pending' and private.is_upcoming(booking));

    update public.bookings
    set status = 'Declined', status_note = private.trimmed_or_null(note)
    where id = booking_id;
  end if;
end;
$$;

-- The tenant cancels at any stage. A host declines a request, and cancels only what they confirmed.
create function public.cancel_booking(booking_id bigint, note text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  booking constant public.bookings := private.booking_to_change(booking_id, as_host => false);
  is_tenant constant boolean := booking.tenant_id = auth.uid();
begin
  if booking.status <> 'Cancelled' then
    perform private.require_changeable(
      private.is_upcoming(booking) and (is_tenant or booking.status = 'Confirmed')
    );

    update public.bookings
    set
      status = 'Cancelled',
      cancelled_by = case when is_tenant then 'tenant' else 'host' end,
      status_note = private.trimmed_or_null(note)
    where id = booking_id;
  end if;
end;
$$;

-- Confirms at another of the host's free hours. A tenant whom that does not suit cancels.
create function public.move_booking(
  booking_id bigint,
  new_start timestamptz,
  note text default null,
  link text default null,
  whatsapp text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  booking constant public.bookings := private.booking_to_change(booking_id, as_host => true);
begin
  if (booking.status, booking.start_date) is distinct from ('Confirmed', new_start) then
    perform private.require_changeable(private.is_upcoming(booking));
    perform private.claim_slot(booking.host_id, new_start, except_booking => booking_id);
    perform private.limit_rate('moves of booking', booking_id::text, 5, '1 day');

    update public.bookings
    set
      status = 'Confirmed',
      start_date = new_start,
      end_date = new_start + interval '1 hour',
      reminded_at = null,
      status_note = coalesce(private.trimmed_or_null(note), status_note),
      video_link = case when mode = 'video' then coalesce(link, video_link) end,
      video_whatsapp = case when mode = 'video' then coalesce(whatsapp, video_whatsapp) end
    where id = booking_id;
  end if;
end;
$$;

grant execute
on function
  public.confirm_booking, public.decline_booking, public.cancel_booking, public.move_booking
to authenticated;
