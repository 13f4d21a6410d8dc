-- Marks every line as somebody's words, so that none can pass for the site's.
create function private.quoted_for_mail(words text)
returns text
language sql
immutable
return '> ' || regexp_replace(words, '\r\n|[\n\r\v\f\u0085\u2028\u2029]', E'\n> ', 'g');

create function private.enquiry_as_text(enquiry public.enquiries)
returns text
language sql
stable
return concat_ws(
  E'\n',
  'Property: ' || private.one_line(enquiry.property_title),
  'Location: ' || private.one_line(enquiry.property_location),
  'Subject: ' || enquiry.subject,
  '',
  private.quoted_for_mail(enquiry.message)
);

create function private.conversation_link(enquiry_id bigint, as_support boolean default false)
returns text
language sql
immutable
return case when as_support then '/admin/support' else '/dashboard/messages' end
  || '?conversation=' || enquiry_id;

-- Whoever is to answer: the recipient, or for support every admin.
create function private.enquiry_recipients(enquiry public.enquiries)
returns setof uuid
language sql
stable
as $$
  select user_id
  from public.user_roles
  where (user_id = enquiry.recipient_id or (enquiry.type = 'user_to_admin' and role = 'admin'))
    and suspended_at is null
    and user_id is distinct from enquiry.sender_id;
$$;

create function private.tell_of_message(
  enquiry public.enquiries,
  reader uuid,
  headline text,
  body text,
  topic text default null
)
returns void
language plpgsql
as $$
declare
  is_for_support constant boolean := enquiry.type = 'user_to_admin';
  link constant text := private.conversation_link(
    enquiry.id, is_for_support and reader is distinct from enquiry.sender_id
  );
  about constant jsonb := jsonb_build_object(
    'contact_type', case when is_for_support then 'general' else 'agent' end,
    'enquiry_id', enquiry.id
  );
begin
  -- A run of messages is one thing to look at, so the latest takes the place of the others.
  delete from public.notifications
  where user_id = reader
    and read_at is null
    and metadata = about;

  perform private.notify(reader, 'new_message', headline, link, about);
  perform private.send_mail(
    reader,
    headline,
    body || E'\n\nAnswer on the site, because a reply to this email does not reach them:',
    link,
    topic
  );
end;
$$;

create function private.tell_enquiry_recipients(enquiry public.enquiries)
returns void
language sql
as $$
  select private.tell_of_message(
    enquiry,
    recipient,
    format('New message from %s: %s', enquiry.name, enquiry.subject),
    format(E'You have a message from %s.\n\n%s', enquiry.name, private.enquiry_as_text(enquiry))
  )
  from private.enquiry_recipients(enquiry) as recipient;
$$;

-- The typed address may be a stranger's, so only an account's own address gets a copy.
create function private.acknowledge_enquiry(enquiry public.enquiries)
returns void
language plpgsql
as $$
declare
  promise constant text := 'Replies typically come within 24 hours.';
begin
  if enquiry.sender_id is null then
    perform private.send_fixed_mail(
      enquiry.email,
      'Your message has been sent',
      'A message was sent on our site with this address for the reply. ' || promise
        || E'\n\nIf it was not you, there is nothing to do.'
    );
  else
    perform private.send_mail(
      enquiry.sender_id,
      'Your message has been sent: ' || enquiry.subject,
      'Here is a copy of your message. ' || promise || E'\n\n' || private.enquiry_as_text(enquiry),
      private.conversation_link(enquiry.id)
    );
  end if;
end;
$$;
