-- Null for a token that is unknown or malformed.
create function public.mail_subscription(token text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object('label', topics.label, 'isSubscribed', subscriptions.is_subscribed)
  from private.mail_subscriptions as subscriptions
  join private.mail_topics as topics on topics.name = subscriptions.topic
  where subscriptions.token = substring(
    mail_subscription.token from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  )::uuid;
$$;

create function public.set_mail_subscription(token uuid, subscribed boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  subscription private.mail_subscriptions;
begin
  update private.mail_subscriptions as subscriptions
  set is_subscribed = subscribed
  where subscriptions.token = set_mail_subscription.token
  returning * into subscription;

  if not found then
    raise sqlstate 'PT404' using message = 'This link is not valid.';
  end if;

  delete from private.outbox
  where not subscribed
    and recipient_id = subscription.user_id
    and topic = subscription.topic
    and sent_at is null;
end;
$$;

grant execute
on function public.mail_subscription, public.set_mail_subscription
to anon, authenticated;
