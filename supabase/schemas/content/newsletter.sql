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
to anon, authenticated, service_role;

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

create function public.newsletter_audience()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();
  select jsonb_build_object('readers', count(*)) from private.newsletter_readers;
$$;

create function public.send_newsletter(subject text, body text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  headline constant text := private.one_line(coalesce(subject, ''));
begin
  perform private.require_admin();
  if char_length(headline) not between 1 and 200 then
    raise sqlstate 'PT400' using message = 'Write a subject of up to 200 characters.';
  end if;
  if coalesce(body, '') !~ '\S' or char_length(body) > 10000 then
    raise sqlstate 'PT400' using message = 'Write a message of up to 10,000 characters.';
  end if;
  -- A retry after a lost answer must not mail everyone again.
  if not private.try_rate('newsletter issues', md5(headline || body), 1, '1 day') then
    raise sqlstate 'PT409' using message = 'This newsletter has already been sent.';
  end if;

  -- A member who only ticked the box has no token yet.
  insert into private.newsletter_addresses (address)
  select address from private.newsletter_readers
  on conflict (address) do nothing;

  insert into private.outbox (recipient_id, address, subject, body, topic, unsubscribe_link)
  select user_id, address, headline, send_newsletter.body, 'newsletter', '/newsletter?token=' || token
  from private.newsletter_readers
  join private.newsletter_addresses using (address);

  perform private.log_admin_action(format('Sent the newsletter “%s”', headline));
end;
$$;

grant execute
on function public.newsletter_audience, public.send_newsletter
to authenticated, service_role;

-- A box left unticked at registration is no request to stop what the address has confirmed.
create function private.keep_newsletter_subscription()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.set_newsletter_choice(address, true)
  from private.newsletter_addresses
  where address = lower(new.email)
    and is_subscribed;
  return null;
end;
$$;

-- Triggers fire in the order of their names, and `create_account` must have made the profile.
create trigger subscribe_new_account
after insert on auth.users
for each row when (new.email_confirmed_at is not null)
execute function private.keep_newsletter_subscription();

create trigger subscribe_confirmed_account
after update on auth.users
for each row when (old.email_confirmed_at is null and new.email_confirmed_at is not null)
execute function private.keep_newsletter_subscription();

-- An issue can wait in the outbox for days.
create function private.withdraw_newsletters()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.outbox
  where topic = 'newsletter'
    and sent_at is null
    and address in (select address from private.newsletter_choices where user_id = new.user_id);
  return null;
end;
$$;

create trigger withdraw_newsletters
after update on public.profile_details
for each row when (old.newsletter and not new.newsletter)
execute function private.withdraw_newsletters();

select private.declare_personal_data('private.member_newsletter_addresses', 'user_id');
