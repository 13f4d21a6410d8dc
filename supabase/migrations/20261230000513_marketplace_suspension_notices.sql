-- Each of these tells a suspended user why it refuses them.
create or replace function private.require_lister()
returns void
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();

  if not private.is_lister() then
    raise sqlstate 'PT403' using message = 'This account cannot change listings.';
  end if;
end;
$$;

create or replace function private.lock_pictures(listing_id bigint, kind text)
returns regclass
language plpgsql
as $$
begin
  perform private.refuse_suspended_user();

  if not private.can_edit_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot edit this listing.';
  end if;

  perform from public.properties where id = listing_id for no key update;

  case kind
    when 'photo' then return 'public.property_photos';
    when 'panorama' then return 'public.property_panoramas';
    else raise sqlstate 'PT400' using message = 'A picture is a photo or a panorama.';
  end case;
end;
$$;

create or replace function private.begin_import(row_count integer, is_lister boolean)
returns void
language plpgsql
as $$
begin
  if not is_lister then
    raise sqlstate 'PT403' using message = coalesce(
      public.suspension_notice(), 'Only an active landlord account can import listings.'
    );
  end if;

  if row_count > 100 then
    raise sqlstate 'PT413' using message = 'Send at most 100 listings at a time.';
  end if;

  -- Two tabs that import one file take turns, so the second finds what the first wrote.
  perform pg_advisory_xact_lock(hashtext('import'), hashtext(auth.uid()::text));
end;
$$;

create or replace function private.booking_to_change(booking_id bigint, as_host boolean)
returns public.bookings
language plpgsql
as $$
declare
  booking public.bookings;
begin
  perform private.refuse_suspended_user();

  select *
  into booking
  from public.bookings
  where id = booking_id
    and auth.uid() in (tenant_id, host_id)
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'Booking not found';
  elsif as_host and booking.host_id <> auth.uid() then
    raise sqlstate 'PT403' using message = 'Only the host can do that.';
  end if;
  return booking;
end;
$$;

create or replace function public.request_booking(
  start_date timestamptz,
  mode text,
  contact_name text,
  contact_email text,
  contact_phone text,
  property_id bigint default null,
  agent_id bigint default null,
  fee bigint default null,
  notes text default null,
  reminders boolean default false
)
returns bigint
language plpgsql
security definer
set search_path = ''
as $$
declare
  wanted public.bookings := private.booking_subject(property_id, agent_id);
  existing public.bookings;
begin
  perform private.refuse_suspended_user();

  if wanted.host_id is null then
    raise sqlstate 'PT404' using message = case
      when property_id is null then 'This agent is not taking bookings.'
      else 'This property is not open for viewings.'
    end;
  elsif wanted.host_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'You cannot book an appointment with yourself.';
  end if;

  wanted.tenant_id := auth.uid();
  wanted.start_date := start_date;
  wanted.end_date := start_date + interval '1 hour';
  wanted.mode := mode;
  wanted.contact_name := private.one_line(contact_name);
  wanted.contact_email := lower(trim(contact_email));
  wanted.contact_phone := contact_phone;
  wanted.notes := private.trimmed_or_null(notes);
  wanted.reminders := coalesce(reminders, false);

  perform pg_advisory_xact_lock(hashtext('booking tenant'), hashtext(wanted.tenant_id::text));
  select *
  into existing
  from public.bookings
  where bookings.tenant_id = wanted.tenant_id
    and bookings.host_id = wanted.host_id
    and bookings.property_id is not distinct from wanted.property_id
    and private.is_upcoming(bookings);

  if found then
    if to_jsonb(existing) @> jsonb_strip_nulls(to_jsonb(wanted)) then
      return existing.id;
    end if;
    raise sqlstate 'PT409' using
      message = 'You already have an appointment for this. Cancel it to book another.';
  end if;

  if wanted.fee is distinct from fee then
    raise sqlstate 'PT409' using message = 'The fee has changed. Check it, then confirm again.';
  end if;

  perform private.claim_slot(wanted.host_id, wanted.start_date);
  perform private.limit_bookings(wanted);

  insert into public.bookings (
    tenant_id, host_id, property_id, agent_id, property_title, property_location, host_name, fee,
    start_date, end_date, mode, contact_name, contact_email, contact_phone, notes, reminders,
    answer_by
  )
  values (
    wanted.tenant_id, wanted.host_id, wanted.property_id, wanted.agent_id, wanted.property_title,
    wanted.property_location, wanted.host_name, wanted.fee, wanted.start_date, wanted.end_date,
    wanted.mode, wanted.contact_name, wanted.contact_email, wanted.contact_phone, wanted.notes,
    wanted.reminders, least(now() + interval '48 hours', wanted.start_date)
  )
  returning id into wanted.id;
  return wanted.id;
end;
$$;

-- The site gives a note when it cancels for any reason but the property.
create or replace function private.announce_booking()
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
