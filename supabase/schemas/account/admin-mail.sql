-- `show` is waiting or failed. No body is given, because it holds private words and links that log
-- in, nor the rest of a subject after its colon, which names a conversation or a booking.
create function public.admin_mail(
  show text default 'waiting',
  search text default '',
  page integer default 1
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select *
    from private.outbox
    cross join split_part(subject, ': ', 1) as headline
    where sent_at is null
      and (abandoned_at is not null) = (show = 'failed')
      and private.holds_words(address || ' ' || headline, search)
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'address', address,
      'subject', headline,
      'queuedAt', created_at,
      'attempts', attempts,
      'lastError', last_error,
      'nextAttemptAt', case when abandoned_at is null then due_at end,
      'isLinkExpired', is_secret and stale_at <= now()
    )
    from found
    order by id desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

-- Without an id, retries all that is waiting. Mail that a worker has in hand is left to it.
create function public.retry_mail(mail_id bigint default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  total bigint;
begin
  perform private.require_admin();
  if exists (select from private.outbox where id = mail_id and is_secret and stale_at <= now()) then
    raise sqlstate 'PT409' using message = 'Its link or code has expired. They must ask for a new one.';
  end if;

  update private.outbox
  set
    due_at = now(),
    abandoned_at = null,
    stale_at = case when is_secret then stale_at else greatest(stale_at, now() + interval '1 day') end
  where sent_at is null
    and coalesce(id = mail_id, abandoned_at is null)
    and coalesce(failed_at, abandoned_at) is not null;
  get diagnostics total = row_count;

  if total > 0 then
    perform private.log_admin_action(coalesce(
      'Retried email #' || mail_id,
      format('Retried all waiting email (%s)', total)
    ));
  end if;
end;
$$;

grant execute on function public.admin_mail, public.retry_mail to authenticated, service_role;

create function private.tell_of_waiting_mail()
returns trigger
language plpgsql
as $$
begin
  if private.try_rate('notices of waiting mail', new.channel, 1, '1 day') then
    perform private.notify_admins(
      'mail_waiting',
      case new.channel when 'sms' then 'Text messages are' else 'Email is' end || ' waiting to be sent',
      '/admin/mail'
    );
  end if;
  return null;
end;
$$;

-- One or two failures are ordinary: many servers ask a new sender to come back later.
create trigger tell_of_waiting_mail
after update of failed_at on private.outbox
for each row when (new.failed_at is not null and new.abandoned_at is null and new.attempts >= 3)
execute function private.tell_of_waiting_mail();

insert into private.notice_kinds (name, channels, topic)
values ('mail_waiting', '{inbox}', null);
