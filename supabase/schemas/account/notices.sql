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

-- A kind of notice that has no row here goes to the inbox and by mail.
create table private.notice_kinds (
  name text primary key,
  channels text[] not null default '{inbox,mail}' check (channels <@ '{inbox,mail}'),
  -- With a topic, users choose whether they are mailed.
  topic text references private.mail_topics on update cascade
);

alter table private.notice_kinds enable row level security;

-- How every team tells a user something. `title` is the mail's subject and, without a `summary`,
-- the line in the inbox. `about` holds ids by which the notice can be found again. With `sms`, those
-- words go by text message too, to a user who has chosen that.
create function private.raise_notice(
  recipient uuid,
  kind text,
  title text,
  link text default null,
  body text default null,
  summary text default null,
  about jsonb default '{}',
  sms text default null
)
returns void
language plpgsql
as $$
declare
  chosen private.notice_kinds;
begin
  select * into chosen from private.notice_kinds where name = kind;

  if 'inbox' = any (chosen.channels) is not false then
    perform private.notify(recipient, kind, coalesce(summary, title), link, about);
  end if;
  if 'mail' = any (chosen.channels) is not false then
    perform private.send_mail(recipient, title, coalesce(body, title || '.'), link, chosen.topic);
  end if;
  if sms is not null then
    perform private.send_sms(recipient, sms, link);
  end if;
end;
$$;

create table public.notifications (
  id bigint generated always as identity primary key,
  user_id uuid not null references auth.users on delete cascade,
  type text not null,
  message text not null,
  link text check (link ~ '^/\S*$'),
  metadata jsonb not null default '{}',
  read_at timestamptz,
  created_at timestamptz not null default now()
);

create index on public.notifications (user_id, created_at desc);

create function private.notify(
  recipient uuid,
  type text,
  message text,
  link text default null,
  metadata jsonb default '{}'
)
returns void
language sql
as $$
  insert into public.notifications (user_id, type, message, link, metadata)
  select id, notify.type, notify.message, notify.link, coalesce(notify.metadata, '{}')
  from auth.users
  where id = recipient;
$$;

-- For one who may no longer open what the notices are about.
create function private.withdraw_notices(recipient uuid, about jsonb)
returns void
language sql
as $$
  delete from public.notifications where user_id = recipient and metadata @> about;
$$;

-- Repeats the column grant below, so that neither is the only guard.
create function private.keep_notification()
returns trigger
language plpgsql
as $$
begin
  old.read_at := new.read_at;
  return old;
end;
$$;

create trigger keep_notification
before update on public.notifications
for each row when (private.is_browser_request())
execute function private.keep_notification();

alter table public.notifications enable row level security;

grant all on public.notifications to service_role;
grant select, update (read_at) on public.notifications to authenticated;

select private.explain_suspension_on('public.notifications');

create policy "Users read their own notifications"
on public.notifications for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users mark their own notifications as read"
on public.notifications for update to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

alter publication supabase_realtime add table public.notifications;

select private.refuse_ended_logins('public.notifications');

select private.declare_personal_data('public.notifications', 'user_id', label => 'Notifications');

-- At most once an hour for each type, so that an import or a flood of reports is one notice.
create function private.notify_admins(type text, message text, link text)
returns void
language plpgsql
as $$
begin
  if private.try_rate('notices to admins', type, 1, '1 hour') then
    perform private.raise_notice(user_id, type, message, link)
    from public.user_roles
    where role = 'admin'
      and suspended_at is null;
  end if;
end;
$$;

-- An admin's decision about someone.
create function private.tell_of_decision(
  recipient uuid,
  type text,
  headline text,
  reason text default null,
  link text default null
)
returns void
language sql
as $$
  select private.raise_notice(
    recipient, type, headline, link,
    body => concat_ws(E'\n\n', headline || '.', 'Reason: ' || reason),
    summary => concat_ws('. ', headline, 'Reason: ' || reason)
  );
$$;

create function public.list_notifications(page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select figures || jsonb_build_object(
    'items', to_jsonb(array(
      select jsonb_build_object(
        'id', id,
        'type', type,
        'message', message,
        'link', link,
        'createdAt', created_at,
        'isNew', read_at is null
      )
      from public.notifications
      where user_id = auth.uid()
      order by created_at desc, id desc
      limit size offset skipped
    ))
  )
  from private.paging(
    (select count(*) from public.notifications where user_id = auth.uid()), page, 20
  );
$$;

grant execute on function public.list_notifications to authenticated, service_role;

-- The header counts these on every page.
create index on public.notifications (user_id) where read_at is null;
