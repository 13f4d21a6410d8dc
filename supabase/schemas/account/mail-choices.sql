-- The kinds of optional mail. The unsubscribe page shows the label.
create table private.mail_topics (
  name text primary key,
  label text not null,
  -- Its mail goes only to those who have asked for it.
  is_opt_in boolean not null default false
);

-- The token is all that an unsubscribe link holds, and it can do nothing else.
create table private.mail_subscriptions (
  user_id uuid references auth.users on delete cascade,
  topic text references private.mail_topics on update cascade on delete cascade,
  token uuid not null unique default gen_random_uuid(),
  is_subscribed boolean not null default true,
  primary key (user_id, topic)
);

alter table private.mail_topics enable row level security;
alter table private.mail_subscriptions enable row level security;

create function private.subscription_of(account uuid, topic_name text)
returns private.mail_subscriptions
language sql
as $$
  insert into private.mail_subscriptions (user_id, topic, is_subscribed)
  values (account, topic_name, private.takes_mail(account, topic_name))
  on conflict (user_id, topic) do nothing;

  select *
  from private.mail_subscriptions
  where user_id = account
    and topic = topic_name;
$$;

-- Null for a token that is unknown or malformed.
create function public.mail_subscription(token text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object('label', topics.label, 'isSubscribed', subscriptions.is_subscribed)
  from private.mail_subscriptions as subscriptions
  join private.mail_topics as topics on topics.name = subscriptions.topic
  where subscriptions.token = substring(
    mail_subscription.token from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  )::uuid;
$$;

create function public.set_mail_subscription(token uuid, subscribed boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  subscription private.mail_subscriptions;
begin
  update private.mail_subscriptions as subscriptions
  set is_subscribed = subscribed
  where subscriptions.token = set_mail_subscription.token
  returning * into subscription;

  if not found then
    raise sqlstate 'PT404' using message = 'This link is not valid.';
  end if;

  delete from private.outbox
  where not subscribed
    and recipient_id = subscription.user_id
    and topic = subscription.topic
    and sent_at is null;
end;
$$;

grant execute
on function public.mail_subscription, public.set_mail_subscription
to anon, authenticated, service_role;

-- For a page that has its own switch for a topic's mail, which must agree with unsubscribe links.
create function private.takes_mail(account uuid, topic_name text)
returns boolean
language sql
stable
return coalesce(
  (
    select is_subscribed
    from private.mail_subscriptions
    where user_id = account
      and topic = topic_name
  ),
  not exists (select from private.mail_topics where name = topic_name and is_opt_in)
);

create function private.resume_mail(account uuid, topic_name text)
returns void
language sql
as $$
  update private.mail_subscriptions
  set is_subscribed = true
  where user_id = account
    and topic = topic_name;
$$;

-- Whom to raise a notice for, when an opt-in topic has news.
create function private.subscribers_to(topic_name text)
returns setof uuid
language sql
stable
as $$
  select user_id
  from private.mail_subscriptions
  where topic = topic_name
    and is_subscribed;
$$;

-- An unconfirmed account speaks for nobody's address.
create view private.newsletter_choices
with (security_invoker = true)
as
select users.id as user_id, lower(users.email) as address, details.newsletter as is_subscribed
from auth.users
join public.profile_details as details on details.user_id = users.id
where users.email_confirmed_at is not null;

create function private.set_newsletter_choice(of_address text, subscribed boolean)
returns void
language sql
as $$
  update public.profile_details
  set newsletter = subscribed
  where user_id in (select user_id from private.newsletter_choices where address = of_address);
$$;

select private.declare_personal_data('private.mail_subscriptions', 'user_id', leave_out => '{token}');
