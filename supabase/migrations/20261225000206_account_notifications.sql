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

grant select, update (read_at) on public.notifications to authenticated;

create policy "Users read their own notifications"
on public.notifications for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users mark their own notifications as read"
on public.notifications for update to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

alter publication supabase_realtime add table public.notifications;
