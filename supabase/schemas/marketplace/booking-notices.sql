-- "Friday 5 March 2027, 2:00 pm (Ghana time)"
create function private.ghana_time_text(moment timestamptz)
returns text
language sql
stable
return to_char(moment at time zone 'Africa/Accra', 'FMDay FMDD FMMonth YYYY, FMHH12:MI am')
  || ' (Ghana time)';

create function private.booking_name(booking public.bookings)
returns text
language sql
stable
return private.one_line(coalesce(
  'Viewing of ' || booking.property_title,
  'Consultation with ' || booking.host_name
));

create function private.booking_as_text(booking public.bookings)
returns text
language sql
stable
return concat_ws(
  E'\n',
  private.booking_name(booking),
  'When: ' || private.ghana_time_text(booking.start_date),
  'How: ' || case booking.mode when 'video' then 'By video' else 'In person' end,
  'Area: ' || private.one_line(booking.property_location),
  'Fee: ' || coalesce(private.format_money(booking.fee), 'Not stated'),
  format('Booked by: %s, %s, %s', booking.contact_name, booking.contact_phone, booking.contact_email),
  case when booking.status = 'Confirmed' then 'Video link: ' || booking.video_link end,
  case when booking.status = 'Confirmed' then 'WhatsApp: ' || booking.video_whatsapp end,
  E'\nSpecial requests:\n' || private.quoted_for_mail(booking.notes),
  E'\nNote:\n' || private.quoted_for_mail(booking.status_note)
);

-- Mail goes to the account's address. The one typed in the form may be a stranger's.
create function private.tell_of_booking(
  booking public.bookings,
  recipient uuid,
  event text,
  headline text,
  advice text
)
returns void
language plpgsql
as $$
declare
  title constant text := headline || ': ' || private.booking_name(booking);
begin
  perform private.raise_notice(
    recipient, 'booking_' || event, title, '/confirmation?booking=' || booking.id,
    body => advice || E'\n\n' || private.booking_as_text(booking),
    summary => title || ', ' || private.ghana_time_text(booking.start_date),
    about => jsonb_build_object('booking_id', booking.id),
    sms => case when headline <> 'Request sent' and event <> 'lapsed' then format(
      '%s, %s: %s',
      headline,
      to_char(booking.start_date at time zone 'Africa/Accra', 'Dy FMDD Mon FMHH12:MIam'),
      private.booking_name(booking)
    ) end
  );
end;
$$;

-- The site gives a note when it cancels for any reason but the property.
create function private.announce_booking()
returns trigger
language plpgsql
as $$
declare
  event constant text := case
    when tg_op = 'INSERT' then 'requested'
    when new.start_date <> old.start_date then 'moved'
    else lower(new.status)
  end;
  deadline constant text := private.ghana_time_text(new.answer_by);
  cancellation constant text := case
    when new.cancelled_by = 'tenant' then 'The person who booked this appointment has cancelled it.'
    when new.cancelled_by = 'host' then 'The host has cancelled this appointment.'
    when new.status_note is not null then 'We have had to cancel this appointment.'
    else 'This appointment is cancelled, because the property is no longer on the market.'
  end;
begin
  perform private.tell_of_booking(new, recipient, event, headline, advice)
  from (
    values
      ('requested', new.tenant_id, 'Request sent',
        'Your request is not confirmed yet. The host has until ' || deadline || ' to answer.'),
      ('requested', new.host_id, 'New request',
        'Please confirm or decline this request by ' || deadline || ', or it lapses.'),
      ('confirmed', new.tenant_id, 'Confirmed', 'The host has confirmed your appointment.'),
      ('moved', new.tenant_id, 'New time',
        'The host has moved your appointment from ' || private.ghana_time_text(old.start_date)
        || '. If the new time does not suit you, please cancel it.'),
      ('declined', new.tenant_id, 'Declined', 'The host cannot take this appointment.'),
      ('cancelled', new.tenant_id, 'Cancelled', cancellation),
      ('cancelled', new.host_id, 'Cancelled', cancellation),
      ('lapsed', new.tenant_id, 'Not answered',
        'The host did not answer in time, so your request has lapsed. You can book again.'),
      ('lapsed', new.host_id, 'Not answered', 'This request lapsed before you answered it.')
  ) as notices (notice_event, recipient, headline, advice)
  where notice_event = event
    -- Whoever cancels knows already.
    and recipient is distinct from
      case new.cancelled_by when 'tenant' then new.tenant_id when 'host' then new.host_id end;
  return null;
end;
$$;

create trigger announce_new_booking
after insert on public.bookings
for each row execute function private.announce_booking();

create trigger announce_changed_booking
after update on public.bookings
for each row when (new.revision <> old.revision)
execute function private.announce_booking();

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

insert into private.notice_kinds (name, channels, topic)
values ('booking_reminder', '{inbox,mail}', 'booking_reminders');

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
      and reminded_at is null
      and start_date between now() and now() + interval '24 hours'
    returning *
  loop
    perform private.tell_of_booking(
      booking, recipient, 'reminder', 'Reminder',
      'Your appointment is coming up. If you cannot make it, please cancel.'
    )
    from unnest(array[booking.host_id, case when booking.reminders then booking.tenant_id end]) as recipient
    where recipient is not null;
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
