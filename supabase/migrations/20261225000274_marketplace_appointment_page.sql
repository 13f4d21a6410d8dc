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
      properties.id, owner_id, properties.agent_id, properties.title,
      private.listing_card(properties) ->> 'location', viewing_fee,
      coalesce(property_contacts.name, published_agents.name)
    into
      subject.property_id, subject.host_id, subject.agent_id, subject.property_title,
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

grant execute on function public.appointment_page, public.bookable_agents to anon, authenticated;
