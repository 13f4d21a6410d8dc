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

create function private.tell_enquiry_recipients(enquiry public.enquiries, link text)
returns void
language plpgsql
as $$
declare
  headline constant text := format('New message from %s: %s', enquiry.name, enquiry.subject);
  is_for_support constant boolean := enquiry.type = 'user_to_admin';
  recipient uuid;
begin
  for recipient in
    select user_id
    from public.user_roles
    where user_id = enquiry.recipient_id
      or (is_for_support and role = 'admin' and suspended_at is null)
  loop
    perform private.notify(recipient, 'new_message', headline, link, jsonb_build_object(
      'contact_type', case when is_for_support then 'general' else 'agent' end,
      'enquiry_id', enquiry.id
    ));
    perform private.send_mail(
      recipient,
      headline,
      concat_ws(
        E'\n\n',
        format('You have a message from %s.', enquiry.name),
        private.enquiry_as_text(enquiry),
        format('To answer, write to %s', enquiry.email)
      ),
      link
    );
  end loop;
end;
$$;

-- The typed address may be a stranger's, so only an account's own address gets a copy.
create function private.acknowledge_enquiry(enquiry public.enquiries, link text)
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
      link
    );
  end if;
end;
$$;
