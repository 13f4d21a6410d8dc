-- Finished mail and text messages. `link` is a path, because only the server knows the site's address.
create table private.outbox (
  id bigint generated always as identity primary key,
  message_id uuid not null default gen_random_uuid(),
  recipient_id uuid references auth.users on delete cascade,
  address text not null,
  subject text not null,
  body text not null,
  link text check (link ~ '^/\S*$'),
  topic text,
  unsubscribe_link text,
  attempts integer not null default 0,
  due_at timestamptz not null default now(),
  sent_at timestamptz,
  abandoned_at timestamptz,
  last_error text,
  created_at timestamptz not null default now(),
  html text,
  -- Its link logs its reader in.
  is_secret boolean not null default false,
  stale_at timestamptz not null default now() + interval '7 days',
  -- Null while a worker has the mail in hand, when making it due would send it twice.
  failed_at timestamptz,
  channel text not null default 'mail' check (channel in ('mail', 'sms'))
);

create index on private.outbox ((topic is not null), due_at, id)
where sent_at is null and abandoned_at is null;

create index on private.outbox (recipient_id);

alter table private.outbox enable row level security;

-- 30 seconds, then three times as long each time, up to an hour.
create function private.wait_after_attempt(attempt integer)
returns interval
language sql
immutable
return least(interval '30 seconds' * 3 ^ (least(attempt, 6) - 1), '1 hour');

-- A lease only postpones the mail, so it is due again if its worker dies. Mail that someone is
-- waiting for goes before optional mail. Of text messages, only a code goes at night. Gives null
-- when nothing is due.
create function public.lease_mail(channel text default 'mail')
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
      and outbox.channel = lease_mail.channel
      and (outbox.channel = 'mail' or is_secret or private.next_sms_time() = now())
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

grant execute on function public.lease_mail to service_role;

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

grant execute on function public.record_mail_sent to service_role;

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
    -- Admins read this, and a spam filter may quote a link with its token.
    last_error = left(regexp_replace(reason, '[\w-]{32,}', '…', 'g'), 500),
    failed_at = now(),
    due_at = now() + private.wait_after_attempt(attempt),
    abandoned_at = case when is_permanent then now() end
  where id = mail_id
    and attempts = attempt
    and sent_at is null;
$$;

grant execute on function public.record_mail_failure to service_role;

create function private.prune_outbox()
returns void
language sql
as $$
  delete from private.outbox
  where coalesce(sent_at, abandoned_at) < now() - interval '30 days';
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_outbox', '1 day');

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

-- For the site server, which is posted an unsubscribe link (RFC 8058) and knows no team's pages.
-- False for a link that is not one.
create function public.unsubscribe_by_link(link text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  page constant text := split_part(link, '?token=', 1);
  token constant text := split_part(link, '?token=', 2);
begin
  if page = '/unsubscribe' and public.mail_subscription(token) is not null then
    perform public.set_mail_subscription(token::uuid, false);
  elsif page = '/newsletter' and public.newsletter_subscription(token) is not null then
    perform public.set_newsletter_subscription(token::uuid, false);
  else
    return false;
  end if;
  return true;
end;
$$;

grant execute on function public.unsubscribe_by_link to service_role;

-- Anyone can type anyone's address, so this must never be given a visitor's words.
create function private.send_fixed_mail(unconfirmed_address text, subject text, body text)
returns void
language sql
as $$
  insert into private.outbox (address, subject, body)
  select lower(unconfirmed_address), subject, body
  where private.may_mail_typed_address('fixed mail', unconfirmed_address);
$$;

select private.declare_personal_data(
  'private.outbox', 'recipient_id',
  withheld => 'Mail on its way to the user, with its unsubscribe tokens'
);
