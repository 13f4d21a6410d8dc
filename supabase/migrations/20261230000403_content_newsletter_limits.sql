-- Every address gets the same answer, so that this tells nobody who is on the list.
create or replace function public.request_newsletter(email text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  typed constant text := lower(trim(coalesce(email, '')));
  link_token uuid;
begin
  perform private.refuse_suspended_user();
  if char_length(typed) > 254
    or typed !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'
  then
    raise sqlstate 'PT400' using message = 'Please enter a valid email address.';
  end if;

  perform private.limit_shared_rate('newsletter requests', 'everyone', 300, '1 hour');
  if not private.may_mail_typed_address('newsletter confirmation', typed) then
    return;
  end if;

  insert into private.newsletter_addresses (address)
  values (typed)
  on conflict (address) do update set changed_at = now()
  returning token into link_token;

  insert into private.outbox (address, subject, body, link)
  values (
    typed,
    'Confirm your newsletter subscription',
    'Someone asked for our newsletter at this address. If it was you, open the link to confirm. '
      || 'If not, ignore this email and nothing will change.',
    '/newsletter?token=' || link_token
  );
end;
$$;
