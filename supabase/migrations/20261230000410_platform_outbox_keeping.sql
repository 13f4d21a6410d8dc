alter table private.outbox
add column html text,
-- Its link logs its reader in.
add column is_secret boolean not null default false,
add column stale_at timestamptz not null default now() + interval '7 days',
-- Null while a worker has the mail in hand, when making it due would send it twice.
add column failed_at timestamptz;

update private.outbox
set failed_at = coalesce(abandoned_at, now())
where sent_at is null
  and last_error is not null;

-- 30 seconds, then three times as long each time, up to an hour.
create or replace function private.wait_after_attempt(attempt integer)
returns interval
language sql
immutable
return least(interval '30 seconds' * 3 ^ (least(attempt, 6) - 1), '1 hour');

-- A lease only postpones the mail, so it is due again if its worker dies. Mail that someone is
-- waiting for goes before optional mail. Gives null when nothing is due.
create or replace function public.lease_mail()
returns jsonb
language sql
security definer
set search_path = ''
as $$
  update private.outbox
  set
    attempts = attempts + 1,
    failed_at = null,
    due_at = now() + interval '5 minutes'
  where id = (
    select id
    from private.outbox
    where sent_at is null
      and abandoned_at is null
      and due_at <= now()
      and stale_at > now()
    order by topic is not null, due_at, id
    limit 1
    for update skip locked
  )
  returning jsonb_build_object(
    'id', id,
    'attempt', attempts,
    'messageId', message_id,
    'address', address,
    'subject', subject,
    'body', body,
    'html', html,
    'link', link,
    'unsubscribeLink', unsubscribe_link
  );
$$;

-- A worker that outlived its lease names an old attempt, and changes nothing.
create or replace function public.record_mail_failure(
  mail_id bigint,
  attempt integer,
  reason text,
  is_permanent boolean
)
returns void
language sql
security definer
set search_path = ''
as $$
  update private.outbox
  set
    -- Admins read this, and a spam filter may quote a link with its token.
    last_error = left(regexp_replace(reason, '[\w-]{32,}', '…', 'g'), 500),
    failed_at = now(),
    due_at = now() + private.wait_after_attempt(attempt),
    abandoned_at = case when is_permanent then now() end
  where id = mail_id
    and attempts = attempt
    and sent_at is null;
$$;

-- For a server that has just started, perhaps with the settings that the mail was waiting for.
create function public.resume_waiting_mail()
returns void
language sql
security definer
set search_path = ''
as $$
  update private.outbox
  set due_at = now()
  where sent_at is null
    and abandoned_at is null
    and failed_at is not null;
$$;

grant execute on function public.resume_waiting_mail to service_role;

create function private.abandon_stale_mail()
returns void
language sql
as $$
  update private.outbox
  set abandoned_at = now()
  where sent_at is null
    and abandoned_at is null
    and stale_at <= now();
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.abandon_stale_mail', '5 minutes');

create function private.erase_secret_mail()
returns trigger
language plpgsql
as $$
begin
  new.body := '';
  new.html := null;
  return new;
end;
$$;

create trigger erase_secret_mail
before update on private.outbox
for each row when (new.is_secret and new.sent_at is not null)
execute function private.erase_secret_mail();
