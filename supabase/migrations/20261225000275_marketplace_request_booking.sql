create function private.trimmed_or_null(words text)
returns text
language sql
immutable
return nullif(regexp_replace(words, '^\s+|\s+$', '', 'g'), '');

-- Counted only for a request that is stored, because a refusal undoes the count.
create function private.limit_bookings(booking public.bookings)
returns void
language plpgsql
as $$
declare
  most_pending constant integer := 5;
  upcoming constant public.bookings[] := array(
    select bookings
    from public.bookings
    where tenant_id = booking.tenant_id
      and private.is_upcoming(bookings)
  );
begin
  if (select count(*) from unnest(upcoming) where status = 'Pending') >= most_pending then
    raise sqlstate 'PT409' using message = format(
      'You have %s requests waiting for an answer. Cancel one, or wait for a reply.',
      most_pending
    );
  end if;

  if exists (
    select
    from unnest(upcoming)
    where tstzrange(start_date, end_date) && tstzrange(booking.start_date, booking.end_date)
  ) then
    raise sqlstate 'PT409' using message = 'You have another appointment at that time.';
  end if;

  perform private.limit_rate('bookings by', booking.tenant_id::text, 15, '1 day');
  perform private.limit_rate('bookings with', booking.host_id::text, 40, '1 hour');
end;
$$;

-- Gives the booking's id. A tenant has one upcoming booking for a listing or an agent, so the same
-- request again gives the same id. `fee` is what the page showed: nobody is bound to another.
create function public.request_booking(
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
  if not private.is_active() then
    raise sqlstate 'PT403' using message = 'This account cannot make bookings.';
  elsif wanted.host_id is null then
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

grant execute on function public.request_booking to authenticated;
