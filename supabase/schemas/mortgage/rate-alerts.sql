-- The subscription is the topic's own switch, so the calculator, the profile and an unsubscribe link
-- cannot disagree.
insert into private.mail_topics (name, label, is_opt_in)
values ('rate-alerts', 'Mortgage rate changes', true);

insert into private.notice_kinds (name, channels, topic)
values ('rate_changed', '{mail}', 'rate-alerts');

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

grant execute
on function public.takes_rate_alerts, public.set_rate_alerts
to authenticated, service_role;

create function private.announce_rate()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.raise_notice(
    subscriber,
    'rate_changed',
    format(
      '%s has %s its mortgage rate to %s%%',
      new.name, case when new.rate < old.rate then 'lowered' else 'raised' end, trim_scale(new.rate)
    ),
    '/mortgage?compare=lenders',
    concat_ws(
      E'\n\n',
      format(
        'The yearly rate at %s has gone from %s%% to %s%%, as of %s.',
        new.name, trim_scale(old.rate), trim_scale(new.rate),
        to_char(new.rate_date, 'FMDD FMMonth YYYY')
      ),
      case when new.is_sample then 'This lender is a fictional sample.' end,
      'Enter your loan in the calculator, and look under Compare lenders.'
    )
  )
  from private.subscribers_to('rate-alerts') as subscriber;
  return null;
end;
$$;

create trigger announce_rate
after update of rate on public.lenders
for each row when (old.rate <> new.rate)
execute function private.announce_rate();
