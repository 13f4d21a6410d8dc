-- The first thing wrong with what was typed, in the contact form's words, or null.
create function private.enquiry_fault(enquiry public.enquiries, shortest integer)
returns text
language sql
immutable
return case
  when coalesce(enquiry.name, '') = '' then 'Name is required'
  when char_length(enquiry.name) > 120 then 'Name must be at most 120 characters'
  when coalesce(enquiry.email, '') = '' then 'Email is required'
  when char_length(enquiry.email) > 254
    or enquiry.email !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'
    then 'Invalid email format'
  when coalesce(enquiry.subject, '') = '' then 'Subject is required'
  when char_length(enquiry.subject) > 200 then 'Subject must be at most 200 characters'
  when coalesce(enquiry.message, '') = '' then 'Message is required'
  when char_length(enquiry.message) < shortest
    then format('Message must be at least %s characters', shortest)
  when char_length(enquiry.message) > 5000 then 'Message must be at most 5,000 characters'
end;

-- Visitors are counted apart from members, so that a flood of them shuts no member out.
create function private.limit_enquiries(enquiry public.enquiries)
returns void
language plpgsql
as $$
declare
  recipient constant text := coalesce(enquiry.recipient_id::text, 'support');
begin
  if enquiry.sender_id is null then
    perform private.limit_rate('enquiries from visitors', 'all', 300, '1 hour');
    perform private.limit_rate('enquiries from visitors to', recipient, 100, '1 hour');
  else
    perform private.limit_rate('enquiries from member', enquiry.sender_id::text, 20, '1 hour');
    perform private.limit_rate('enquiries from members to', recipient, 100, '1 hour');
  end if;
end;
$$;

create function private.refuse_suspended_sender()
returns void
language plpgsql
as $$
begin
  if auth.uid() is not null and not private.is_active() then
    raise sqlstate 'PT403' using message = 'This account cannot send messages.';
  end if;
end;
$$;

-- The caller fills in what was typed, where, what it is about and the recipient. Without a
-- recipient who can answer, it goes to support. Gives the enquiry's id.
create function private.open_enquiry(
  enquiry public.enquiries,
  request_key uuid,
  shortest_message integer default 10
)
returns bigint
language plpgsql
as $$
declare
  fault text;
begin
  perform private.refuse_suspended_sender();
  enquiry.sender_id := auth.uid();
  enquiry.name := private.one_line(enquiry.name);
  enquiry.email := lower(trim(enquiry.email));
  enquiry.subject := private.one_line(enquiry.subject);
  enquiry.message := regexp_replace(enquiry.message, '^\s+|\s+$', '', 'g');
  fault := private.enquiry_fault(enquiry, shortest_message);
  if fault is not null then
    raise check_violation using message = fault;
  end if;

  -- The words count too: a message that was edited before a retry must not be dropped as a repeat.
  enquiry.fingerprint := md5(row(
    request_key, enquiry.form_link, enquiry.name, enquiry.email, enquiry.subject, enquiry.message
  )::text);
  perform pg_advisory_xact_lock(hashtextextended(enquiry.fingerprint, 0));
  enquiry.id := (select id from public.enquiries where fingerprint = enquiry.fingerprint);
  if enquiry.id is not null then
    return enquiry.id;
  end if;

  enquiry.recipient_id := (
    select user_id
    from public.user_roles
    where user_id = enquiry.recipient_id
      and suspended_at is null
  );
  perform private.limit_enquiries(enquiry);

  insert into public.enquiries (
    fingerprint, type, sender_id, recipient_id, name, email, subject, message, agent_id,
    property_id, property_title, property_location, property_price, recipient_name, form_link
  )
  values (
    enquiry.fingerprint,
    case when enquiry.recipient_id is null then 'user_to_admin' else 'user_to_agent' end,
    enquiry.sender_id, enquiry.recipient_id, enquiry.name, enquiry.email, enquiry.subject,
    enquiry.message, enquiry.agent_id, enquiry.property_id, enquiry.property_title,
    enquiry.property_location, enquiry.property_price, enquiry.recipient_name, enquiry.form_link
  )
  returning * into enquiry;

  if enquiry.sender_id is not null then
    insert into public.enquiry_reads (enquiry_id, user_id)
    values (enquiry.id, enquiry.sender_id);
  end if;

  perform private.tell_enquiry_recipients(enquiry);
  perform private.acknowledge_enquiry(enquiry);
  return enquiry.id;
end;
$$;
