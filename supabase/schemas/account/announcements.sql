-- Withdrawing one deletes it: Realtime would tell nobody of an update that hid it from them.
create table public.announcements (
  id bigint generated always as identity primary key,
  fingerprint text unique,
  title text not null,
  message text not null,
  is_sample boolean not null default false,
  created_at timestamptz not null default now()
);

create table public.announcement_reads (
  id bigint generated always as identity primary key,
  announcement_id bigint not null references public.announcements on delete cascade,
  user_id uuid not null references auth.users on delete cascade,
  unique (announcement_id, user_id)
);

create index on public.announcement_reads (user_id);

alter table public.announcements enable row level security;
alter table public.announcement_reads enable row level security;

grant all on public.announcements, public.announcement_reads to service_role;
grant select on public.announcements, public.announcement_reads to authenticated;

create policy "Members read announcements"
on public.announcements for select to authenticated
using (true);

create policy "Users know which announcements they have read"
on public.announcement_reads for select to authenticated
using (user_id = (select auth.uid()));

alter publication supabase_realtime add table public.announcements, public.announcement_reads;

select private.refuse_ended_logins('public.announcements');
select private.refuse_ended_logins('public.announcement_reads');

-- Someone who has just joined is not handed years of old news as unread.
create view private.own_announcements
as
select
  announcements.id,
  title,
  message,
  is_sample,
  announcements.created_at,
  reads.id is null and announcements.created_at > profiles.created_at - interval '30 days' as is_new
from public.announcements
join public.profiles on profiles.id = (select auth.uid())
left join public.announcement_reads as reads
  on announcement_id = announcements.id
  and user_id = profiles.id;

create function public.list_announcements(page integer default 1)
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
        'title', title,
        'message', message,
        'publishedAt', created_at,
        'isNew', is_new,
        'isSample', is_sample
      )
      from private.own_announcements
      order by created_at desc, id desc
      limit size offset skipped
    ))
  )
  from private.paging((select count(*) from private.own_announcements), page, 10);
$$;

create function public.mark_announcement_read(announcement bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.refuse_suspended_user();

  insert into public.announcement_reads (announcement_id, user_id)
  select id, auth.uid()
  from public.announcements
  where id = announcement
  on conflict do nothing;
$$;

create function private.refuse_other_announcers()
returns void
language plpgsql
as $$
begin
  perform private.refuse_suspended_user();

  if not private.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin manages announcements.';
  end if;
end;
$$;

create function public.publish_announcement(request_key uuid, title text, message text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  published_id bigint;
begin
  perform private.refuse_other_announcers();
  title := private.checked_words(private.one_line(title), 'Title', 200);
  message := private.checked_words(message, 'Message', 5000);

  insert into public.announcements (fingerprint, title, message)
  values (md5(row(request_key, title, message)::text), title, message)
  on conflict (fingerprint) do nothing
  returning id into published_id;

  perform public.mark_announcement_read(published_id);
end;
$$;

create function public.withdraw_announcement(announcement bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.refuse_other_announcers();

  delete from public.announcements
  where id = announcement;
$$;

grant execute
on function
  public.list_announcements, public.mark_announcement_read, public.publish_announcement,
  public.withdraw_announcement
to authenticated, service_role;

select private.declare_personal_data('public.announcement_reads', 'user_id');

select private.log_admin_writes(
  'public.announcements',
  noun => 'announcement',
  name => 'subject.title',
  verb => $$case when new.id is null then 'Withdrew' else 'Published' end$$,
  leave_out => '{fingerprint,title,is_sample}'
);
