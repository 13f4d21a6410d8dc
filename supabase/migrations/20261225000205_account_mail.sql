-- The kinds of optional mail. The unsubscribe page shows the label.
create table private.mail_topics (
  name text primary key,
  label text not null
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
  insert into private.mail_subscriptions (user_id, topic)
  values (account, topic_name)
  on conflict (user_id, topic) do nothing;

  select *
  from private.mail_subscriptions
  where user_id = account
    and topic = topic_name;
$$;

-- Queues nothing for a user whose address is not confirmed, or who has left the topic.
create function private.send_mail(
  recipient uuid,
  subject text,
  body text,
  link text default null,
  topic text default null
)
returns void
language plpgsql
as $$
declare
  confirmed_address text;
  subscription private.mail_subscriptions;
begin
  select email
  into confirmed_address
  from auth.users
  where id = recipient
    and email_confirmed_at is not null;

  if confirmed_address is null then
    return;
  end if;

  if topic is not null then
    subscription := private.subscription_of(recipient, topic);
    if not subscription.is_subscribed then
      return;
    end if;
  end if;

  insert into private.outbox (recipient_id, address, subject, body, link, topic, unsubscribe_link)
  values (
    recipient,
    confirmed_address,
    left(private.one_line(subject), 200),
    body,
    link,
    topic,
    '/unsubscribe?token=' || subscription.token
  );
end;
$$;

-- For showing to other people, so never an address, even one that was typed as the name.
create function private.display_name(account uuid)
returns text
language sql
stable
return coalesce(
  (
    select private.one_line(full_name)
    from public.profiles
    where id = account
      and full_name !~ '\S@\S'
  ),
  'A member'
);
