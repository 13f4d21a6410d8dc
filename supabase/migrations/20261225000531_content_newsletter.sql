-- The token is all that a mailed link holds. It confirms, unsubscribes and does nothing else.
create table private.newsletter_addresses (
  address text primary key,
  token uuid not null unique default gen_random_uuid(),
  is_subscribed boolean not null default false,
  changed_at timestamptz not null default now()
);

alter table private.newsletter_addresses enable row level security;

-- Where an address is a member's, the choice on their profile is the one that counts.
create view private.newsletter_readers
with (security_invoker = true)
as
select address, choices.user_id
from private.newsletter_addresses as typed
full join private.newsletter_choices as choices using (address)
where coalesce(choices.is_subscribed, typed.is_subscribed);

-- Every address gets the same answer, so that this tells nobody who is on the list.
create function public.request_newsletter(email text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  typed constant text := lower(trim(coalesce(email, '')));
  link_token uuid;
begin
  if auth.uid() is not null and not private.is_active() then
    raise sqlstate 'PT403' using message = 'Your account is suspended.';
  end if;
  if char_length(typed) > 254
    or typed !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'
  then
    raise sqlstate 'PT400' using message = 'Please enter a valid email address.';
  end if;

  perform private.limit_rate('newsletter requests', 'everyone', 300, '1 hour');
  if not private.try_rate('newsletter confirmation', private.mailbox_key(typed), 1, '1 day') then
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

-- Null for a token that is unknown or malformed.
create function public.newsletter_subscription(token text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'isSubscribed',
    exists (select from private.newsletter_readers as readers where readers.address = typed.address)
  )
  from private.newsletter_addresses as typed
  where typed.token = substring(
    newsletter_subscription.token from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  )::uuid;
$$;

create function public.set_newsletter_subscription(token uuid, subscribed boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  reader text;
begin
  update private.newsletter_addresses as typed
  set is_subscribed = subscribed, changed_at = now()
  where typed.token = set_newsletter_subscription.token
  returning address into reader;

  if not found then
    raise sqlstate 'PT404' using message = 'This link is not valid.';
  end if;

  perform private.set_newsletter_choice(reader, subscribed);

  delete from private.outbox
  where not subscribed
    and address = reader
    and topic = 'newsletter'
    and sent_at is null;
end;
$$;

grant execute
on function
  public.request_newsletter, public.newsletter_subscription, public.set_newsletter_subscription
to anon, authenticated;

create function private.prune_newsletter_addresses()
returns void
language sql
as $$
  delete from private.newsletter_addresses
  where changed_at < now() - interval '30 days'
    and address not in (select address from private.newsletter_readers);
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_newsletter_addresses', '1 day');

create view private.member_newsletter_addresses
with (security_invoker = true)
as
select choices.user_id, address, typed.changed_at
from private.newsletter_addresses as typed
join private.newsletter_choices as choices using (address);

select private.declare_personal_data('private.member_newsletter_addresses', 'user_id');

create function private.forget_newsletter_address()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.newsletter_addresses where address = lower(old.email);
  return null;
end;
$$;

create trigger forget_newsletter_address
after delete on auth.users
for each row
when (old.email_confirmed_at is not null)
execute function private.forget_newsletter_address();
