-- A sender has one mail a day to a mailbox, which leaves its owner's own request unspent. The
-- second limit shields an address from a crowd, and its tags cannot use up the plain address's.
create function private.may_mail_typed_address(bucket text, address text)
returns boolean
language sql
return case
  when private.try_rate(bucket, private.sender_key() || private.mailbox_key(address), 1, '1 day')
  then private.try_rate(
    bucket || ' to', md5(regexp_replace(lower(address), '\+[^@]*', '+')), 5, '1 day'
  )
  else false
end;

-- Anyone can type anyone's address, so this must never be given a visitor's words.
create or replace function private.send_fixed_mail(unconfirmed_address text, subject text, body text)
returns void
language sql
as $$
  insert into private.outbox (address, subject, body)
  select lower(unconfirmed_address), subject, body
  where private.may_mail_typed_address('fixed mail', unconfirmed_address);
$$;

-- A mobile network puts many visitors behind one address, so one who keeps to their own e-mail
-- address is stopped well before their neighbours are.
create or replace function private.limit_enquiries(enquiry public.enquiries)
returns void
language plpgsql
as $$
declare
  recipient constant text := coalesce(enquiry.recipient_id::text, 'support');
begin
  if enquiry.sender_id is null then
    perform private.limit_rate(
      'enquiries from visitor', private.sender_key() || private.mailbox_key(enquiry.email), 20, '1 hour'
    );
    perform private.limit_shared_rate('enquiries from visitors', 'all', 300, '1 hour');
    perform private.limit_shared_rate('enquiries from visitors to', recipient, 100, '1 hour');
  else
    perform private.limit_rate('enquiries from member', enquiry.sender_id::text, 20, '1 hour');
    perform private.limit_shared_rate('enquiries from members to', recipient, 100, '1 hour');
  end if;
end;
$$;
