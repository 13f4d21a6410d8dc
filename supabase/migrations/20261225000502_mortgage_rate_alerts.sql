-- The subscription is the topic's own switch, so the calculator, the profile and an unsubscribe link
-- cannot disagree.
insert into private.mail_topics (name, label, is_opt_in)
values ('rate-alerts', 'Mortgage rate changes', true);

create function public.takes_rate_alerts()
returns boolean
language sql
stable
security definer
set search_path = ''
return private.takes_mail(auth.uid(), 'rate-alerts');

create function public.set_rate_alerts(subscribed boolean)
returns void
language sql
as $$
  select public.set_mail_preference('rate-alerts', subscribed);
$$;

grant execute on function public.takes_rate_alerts, public.set_rate_alerts to authenticated;
