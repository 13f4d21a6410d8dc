create function private.lapse_bookings()
returns void
language sql
as $$
  update public.bookings
  set status = 'Lapsed'
  where status = 'Pending'
    and answer_by <= now();
$$;

insert into private.mail_topics (name, label)
values ('booking_reminders', 'Appointment reminders');

create function private.send_booking_reminders()
returns void
language plpgsql
as $$
declare
  booking public.bookings;
begin
  for booking in
    update public.bookings
    set reminded_at = now()
    where status = 'Confirmed'
      and reminders
      and reminded_at is null
      and start_date between now() and now() + interval '24 hours'
    returning *
  loop
    perform private.tell_of_booking(
      booking, booking.tenant_id, 'reminder', 'Reminder',
      'Your appointment is coming up. If you cannot make it, please cancel.',
      topic => 'booking_reminders'
    );
  end loop;
end;
$$;

insert into private.scheduled_jobs (function_name, every)
values
  ('private.lapse_bookings', '1 minute'),
  ('private.send_booking_reminders', '15 minutes');

-- So that nobody travels to a home that is gone. The argument names the column with its id.
create function private.cancel_viewings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing_id constant bigint := coalesce(to_jsonb(new), to_jsonb(old)) ->> tg_argv[0];
begin
  update public.bookings
  set status = 'Cancelled', cancelled_by = 'site', status_note = null
  where property_id = listing_id
    and private.is_upcoming(bookings)
    -- A leaving host's bookings are about to go too, with a notice that links to none of them.
    and exists (select from auth.users where users.id = host_id);
  return old;
end;
$$;

create trigger cancel_viewings_off_market
after update of status on public.properties
for each row when (new.status not in ('Available', 'Under Offer'))
execute function private.cancel_viewings('id');

create trigger cancel_viewings_of_deleted
before delete on public.properties
for each row execute function private.cancel_viewings('id');

create trigger cancel_viewings_of_hidden
after insert or update on public.property_moderation
for each row when (new.is_hidden)
execute function private.cancel_viewings('property_id');
