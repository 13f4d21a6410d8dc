-- What the contact form is about. With a listing, the agent is that listing's own.
-- The shape of `data` is ContactTopic.
create function public.contact_page(property text, agent text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  id_pattern constant text := '^[1-9][0-9]{0,17}$';
  listing public.properties;
  profile private.published_agents;
begin
  select *
  into listing
  from public.properties
  where id = substring(property from id_pattern)::bigint
    and private.is_public_listing(id, status);

  select *
  into profile
  from private.published_agents
  where id = case
    when listing.id is null then substring(agent from id_pattern)::bigint
    else listing.agent_id
  end;

  return jsonb_build_object(
    'found', true,
    'data', jsonb_build_object(
      'listing', case when listing.id is not null then private.listing_card(listing) end,
      'agent', case when profile.id is not null then jsonb_build_object(
        'id', profile.id,
        'name', profile.name,
        'title', profile.title,
        'imageUrl', profile.image_url
      ) end
    )
  );
end;
$$;

-- A listing that is not public is refused exactly as one that does not exist.
create function public.send_enquiry(
  request_key uuid,
  name text,
  email text,
  subject text,
  message text,
  property_id bigint default null,
  agent_id bigint default null,
  phone text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  enquiry private.new_enquiry;
begin
  if send_enquiry.property_id is not null then
    select id, owner_id, agency_id, properties.agent_id, title, private.listing_card(properties) ->> 'location', price
    into
      enquiry.property_id, enquiry.recipient_id, enquiry.agency_id, enquiry.agent_id, enquiry.property_title,
      enquiry.property_location, enquiry.property_price
    from public.properties
    where id = send_enquiry.property_id
      and private.is_public_listing(id, status);

    if not found then
      raise sqlstate 'PT404' using message = 'Property not found';
    end if;
  elsif send_enquiry.agent_id is not null then
    enquiry.agent_id := send_enquiry.agent_id;
    enquiry.recipient_id := private.agent_recipient(send_enquiry.agent_id);
    enquiry.agency_id := private.agency_of(enquiry.recipient_id);

    if enquiry.recipient_id is null then
      raise sqlstate 'PT404' using message = 'Agent not found';
    end if;
  end if;

  enquiry.recipient_name := coalesce(
    (select agents.name from private.published_agents as agents where id = enquiry.agent_id),
    (
      select contacts.name
      from public.property_contacts as contacts
      where contacts.property_id = enquiry.property_id
    )
  );
  enquiry.form_link := '/contact'
    || coalesce('?property=' || enquiry.property_id, '?agent=' || enquiry.agent_id, '');
  enquiry.name := name;
  enquiry.email := email;
  enquiry.phone := nullif(phone, '');
  enquiry.subject := subject;
  enquiry.message := message;
  perform private.open_enquiry(enquiry, request_key);
end;
$$;

grant execute
on function public.contact_page, public.send_enquiry
to anon, authenticated, service_role;
