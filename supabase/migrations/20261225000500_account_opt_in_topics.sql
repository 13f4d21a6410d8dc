-- Mail of such a topic goes only to those who have asked for it.
alter table private.mail_topics add column is_opt_in boolean not null default false;

create or replace function private.takes_mail(account uuid, topic_name text)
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

create or replace function private.subscription_of(account uuid, topic_name text)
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

-- Whom to call `send_mail` for, when an opt-in topic has news.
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
