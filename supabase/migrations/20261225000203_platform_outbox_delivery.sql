-- 30 seconds, then three times as long each time, up to six hours. Null means "give up".
create function private.wait_after_attempt(attempt integer)
returns interval
language sql
immutable
return case when attempt < 10 then least(interval '30 seconds' * 3 ^ (attempt - 1), '6 hours') end;

-- A lease only postpones the mail, so it is due again if its worker dies. Mail that someone is
-- waiting for goes before optional mail. Gives null when nothing is due.
create function public.lease_mail()
returns jsonb
language sql
security definer
set search_path = ''
as $$
  update private.outbox
  set
    attempts = attempts + 1,
    due_at = now() + interval '5 minutes'
  where id = (
    select id
    from private.outbox
    where sent_at is null
      and abandoned_at is null
      and due_at <= now()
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
    'link', link,
    'unsubscribeLink', unsubscribe_link
  );
$$;

create function public.record_mail_sent(mail_id bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  update private.outbox
  set
    sent_at = coalesce(sent_at, now()),
    abandoned_at = null
  where id = mail_id;
$$;

-- A worker that outlived its lease names an old attempt, and changes nothing.
create function public.record_mail_failure(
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
    last_error = left(reason, 500),
    due_at = coalesce(now() + private.wait_after_attempt(attempt), due_at),
    abandoned_at = case
      when is_permanent or private.wait_after_attempt(attempt) is null then now()
    end
  where id = mail_id
    and attempts = attempt
    and sent_at is null;
$$;

create function private.prune_outbox()
returns void
language sql
as $$
  delete from private.outbox
  where coalesce(sent_at, abandoned_at) < now() - interval '30 days';
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_outbox', '1 day');
