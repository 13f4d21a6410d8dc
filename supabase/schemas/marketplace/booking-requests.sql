-- The part of a booking that says what it is for. `host_id` is null when that cannot be booked.
create function private.booking_subject(listing_id bigint, agent bigint)
returns public.bookings
language plpgsql
stable
as $$
declare
  subject public.bookings;
begin
  if listing_id is not null then
    select
      properties.id, owner_id, agency_id, properties.agent_id, properties.title,
      private.listing_card(properties) ->> 'location', viewing_fee,
      coalesce(property_contacts.name, published_agents.name)
    into
      subject.property_id, subject.host_id, subject.agency_id, subject.agent_id, subject.property_title,
      subject.property_location, subject.fee, subject.host_name
    from public.properties
    left join public.property_contacts on property_contacts.property_id = properties.id
    left join private.published_agents on published_agents.id = properties.agent_id
    where properties.id = listing_id
      and status in ('Available', 'Under Offer')
      and private.is_public_listing(properties.id, status);
  else
    select id, private.agent_recipient(id), name, consultation_fee
    into subject.agent_id, subject.host_id, subject.host_name, subject.fee
    from private.published_agents
    where id = agent;
    subject.agency_id := private.agency_of(subject.host_id);
  end if;

  if not private.is_active_lister(subject.host_id) then
    subject.host_id := null;
  end if;
  return subject;
end;
$$;

-- The shape is BookableAgent.
create function private.bookable_agent(agent private.published_agents)
returns jsonb
language sql
immutable
return jsonb_build_object(
  'id', agent.id,
  'name', agent.name,
  'title', agent.title,
  'imageUrl', agent.image_url,
  'isVerified', agent.is_verified,
  'isSample', agent.is_sample
);

-- The shape of `data` is Offer. The ids are text, because they come from the address bar.
create function public.appointment_page(property text, agent text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  id_pattern constant text := '^[1-9][0-9]{0,17}$';
  listing_id constant bigint := substring(property from id_pattern);
  agent_id constant bigint := case when property = '' then substring(agent from id_pattern) end;
  subject constant public.bookings := private.booking_subject(listing_id, agent_id);
  listing_card constant jsonb := (
    select private.listing_card(properties)
    from public.properties
    where id = listing_id
      and private.is_public_listing(id, status)
  );
  agent_card constant jsonb := (
    select private.bookable_agent(published_agents)
    from private.published_agents
    where id = agent_id
  );
begin
  if listing_card is null and agent_card is null then
    return jsonb_build_object('found', concat(property, agent) = '', 'data', null);
  end if;

  return jsonb_build_object(
    'found', true,
    'title', case
      when listing_card is null then 'Schedule Consultation'
      else 'Property Viewing Booking'
    end,
    'data', jsonb_build_object(
      'listing', listing_card,
      'agent', agent_card,
      'hostName', subject.host_name,
      'fee', subject.fee,
      'slots', case when subject.host_id is not null then private.free_slots(subject.host_id) end
    )
  );
end;
$$;

-- Twelve at most, verified ones first.
create function public.bookable_agents(search text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select to_jsonb(array(
    select private.bookable_agent(published_agents)
    from private.published_agents
    where strpos(private.fold(name), private.fold(left(search, 200))) > 0
      and private.is_active_lister(private.agent_recipient(id))
    order by is_verified desc, experience desc nulls last, name, id
    limit 12
  ));
$$;

grant execute
on function public.appointment_page, public.bookable_agents
to anon, authenticated, service_role;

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
  perform private.limit_shared_rate('bookings with', booking.host_id::text, 40, '1 hour');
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
    answer_by, agency_id
  )
  values (
    wanted.tenant_id, wanted.host_id, wanted.property_id, wanted.agent_id, wanted.property_title,
    wanted.property_location, wanted.host_name, wanted.fee, wanted.start_date, wanted.end_date,
    wanted.mode, wanted.contact_name, wanted.contact_email, wanted.contact_phone, wanted.notes,
    wanted.reminders, least(now() + interval '48 hours', wanted.start_date), wanted.agency_id
  )
  returning id into wanted.id;
  return wanted.id;
end;
$$;

grant execute on function public.request_booking to authenticated, service_role;

-- Locks a booking of the caller's. A stranger's is refused exactly as one that does not exist.
create function private.booking_to_change(booking_id bigint, as_host boolean)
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
to authenticated, service_role;
