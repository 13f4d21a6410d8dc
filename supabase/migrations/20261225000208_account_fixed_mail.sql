-- Anyone can type anyone's address, so this must never be given a visitor's words. Tags and dots
-- give one mailbox many spellings, which all count as one.
create function private.send_fixed_mail(unconfirmed_address text, subject text, body text)
returns void
language sql
as $$
  insert into private.outbox (address, subject, body)
  select lower(unconfirmed_address), subject, body
  where private.try_rate(
    'fixed mail',
    md5(regexp_replace(lower(unconfirmed_address), '\+[^@]*|\.(?=.*@)', '', 'g')),
    1,
    '1 day'
  );
$$;
