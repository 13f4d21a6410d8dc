-- For a page that has its own switch for a topic's mail, which must agree with unsubscribe links.
create function private.takes_mail(account uuid, topic_name text)
returns boolean
language sql
stable
return not exists (
  select
  from private.mail_subscriptions
  where user_id = account
    and topic = topic_name
    and not is_subscribed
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
