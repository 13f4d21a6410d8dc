-- Tags and dots give one mailbox many spellings, which a limit must count as one.
create function private.mailbox_key(address text)
returns text
language sql
immutable
return md5(regexp_replace(lower(address), '\+[^@]*|\.(?=.*@)', '', 'g'));

-- Anyone can type anyone's address, so this must never be given a visitor's words.
create function private.send_fixed_mail(unconfirmed_address text, subject text, body text)
returns void
language sql
as $$
  insert into private.outbox (address, subject, body)
  select lower(unconfirmed_address), subject, body
  where private.try_rate('fixed mail', private.mailbox_key(unconfirmed_address), 1, '1 day');
$$;
