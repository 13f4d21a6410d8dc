-- The tenant hears who will meet them. A clash in the new diary is its host's to settle.
create function private.pass_bookings(booking_ids bigint[], agent uuid)
returns void
language plpgsql
as $$
declare
  booking public.bookings;
begin
  perform private.withdraw_notices(host_id, jsonb_build_object('booking_id', id))
  from public.bookings
  where id = any (booking_ids);

  for booking in
    update public.bookings
    set
      host_id = agent,
      host_name = coalesce(
        (select name from private.published_contacts where user_id = agent),
        (select name from private.agency_profiles where id = agency_id)
      ),
      is_handed_over = true
    where id = any (booking_ids)
      and tenant_id is distinct from agent
    returning *
  loop
    continue when not private.is_upcoming(booking);
    perform private.tell_of_booking(booking, agent, 'handed_over', 'Now yours', 'This appointment is now in your diary.');
    perform private.tell_of_booking(
      booking, booking.tenant_id, 'handed_over', 'New host',
      'Another agent of the same agency will keep this appointment, at the same time: ' || booking.host_name || '.'
    );
  end loop;
end;
$$;

-- Calls must not go on reaching the last agent. Anyone else's details, such as a caretaker's, stay.
create function private.pass_contact(listing public.properties, last_agent uuid)
returns void
language sql
as $$
  update public.property_contacts as contact
  set (name, phone, whatsapp, email) = (
    select name, phone, whatsapp, email
    from (
      select 1 as turn, name, phone, whatsapp, email from private.published_contacts where user_id = listing.owner_id
      union all
      select 2, name, phone, null, null from private.agency_profiles where id = listing.agency_id
    ) as published
    order by coalesce(published.phone, published.whatsapp) is null, turn
    limit 1
  )
  where property_id = listing.id
    and not private.is_own_contact(listing.owner_id, null, array[contact.phone, contact.whatsapp])
    and (
      private.is_own_contact(last_agent, contact.name, array[contact.phone, contact.whatsapp])
      or exists (
        select
        from private.published_contacts as theirs
        where user_id = last_agent
          and array[private.fold(theirs.name), theirs.phone, theirs.whatsapp, theirs.email]
            && array[private.fold(contact.name), contact.phone, contact.whatsapp, contact.email]
      )
    );
$$;

create function private.follow_assignment()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.pass_listing_leads(new.id, old.owner_id, new.owner_id);
  perform private.pass_contact(new, old.owner_id);
  perform private.pass_bookings(
    array(select id from public.bookings where property_id = new.id and private.is_upcoming(bookings)), new.owner_id
  );

  -- Two agents may each have imported the same row.
  update public.property_imports as moved
  set
    owner_id = new.owner_id,
    fingerprint = case
      when exists (select from public.property_imports where (owner_id, fingerprint) = (new.owner_id, moved.fingerprint))
      then 'listing ' || new.id
      else fingerprint
    end
  where property_id = new.id
    and owner_id <> new.owner_id;

  if private.is_suspended(old.owner_id) or private.is_suspended(new.owner_id) then
    perform private.index_listings(array[new.id]);
  end if;
  return null;
end;
$$;

create trigger follow_assignment
after update of owner_id on public.properties
for each row when (old.owner_id <> new.owner_id)
execute function private.follow_assignment();

-- Puts an agent in charge of 100 of the agency's listings. Answers with how many are now theirs.
create function public.assign_listings(listing_ids bigint[], agent uuid)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  agency constant bigint := private.require_own_agent(agent);
begin
  if cardinality(listing_ids) > 100 then
    raise sqlstate 'PT413' using message = 'Assign at most 100 listings at a time.';
  end if;

  update public.properties
  set owner_id = agent, request_key = null
  where id = any (listing_ids)
    and agency_id = agency
    and owner_id <> agent;

  if found and agent <> auth.uid() and private.try_rate('assignment notices', agent::text, 1, '10 minutes') then
    perform private.raise_notice(agent, 'listings_assigned', 'You are in charge of more listings', '/dashboard/properties');
  end if;
  return (select count(*) from public.properties where id = any (listing_ids) and (agency_id, owner_id) = (agency, agent));
exception when unique_violation then
  raise sqlstate 'PT409' using message = 'That agent has a listing of their own with the same reference. Change one of them.';
end;
$$;

grant execute on function public.assign_listings to authenticated, service_role;

-- A founder brings all that they have. An agent who goes leaves the agency's work with its owner.
create function private.follow_agency_listings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  founder constant uuid := (select owner_id from private.agency_profiles where id = coalesce(new.agency_id, old.agency_id));
begin
  if tg_op = 'INSERT' and new.user_id = founder then
    update public.properties set agency_id = new.agency_id where owner_id = founder;
    update public.bookings set agency_id = new.agency_id where host_id = founder;
  elsif tg_op = 'DELETE' and founder is not null then
    update public.properties
    set owner_id = founder, request_key = null
    where (owner_id, agency_id) = (old.user_id, old.agency_id);

    perform private.pass_bookings(
      array(select id from public.bookings where (host_id, agency_id) = (old.user_id, old.agency_id)), founder
    );
  end if;
  return null;
end;
$$;

create trigger follow_agency_listings
after insert or delete on private.agency_members
for each row execute function private.follow_agency_listings();
