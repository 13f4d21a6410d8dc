-- One row, which the site server keeps in line with its settings. Without it, both are off.
create table private.gateways (
  id boolean primary key default true check (id),
  sms text not null check (sms in ('off', 'inbox', 'arkesel')),
  sms_per_day integer not null,
  -- In Ghana time.
  sms_hours int4range not null,
  payments text not null check (payments in ('off', 'simulated', 'paystack'))
);

alter table private.gateways enable row level security;

create function public.set_gateways(sms text, sms_per_day integer, sms_from integer, sms_until integer, payments text)
returns void
language sql
security definer
set search_path = ''
as $$
  insert into private.gateways
  select true, sms, sms_per_day, int4range(sms_from, sms_until), payments
  except
  select * from private.gateways
  on conflict (id) do update
  set (sms, sms_per_day, sms_hours, payments) = (excluded.sms, excluded.sms_per_day, excluded.sms_hours, excluded.payments);
$$;

grant execute on function public.set_gateways to service_role;

create function private.sms_gateway()
returns text
language sql
stable
return coalesce((select sms from private.gateways), 'off');

create function private.payment_gateway()
returns text
language sql
stable
return coalesce((select payments from private.gateways), 'off');

-- Now, or when the night ends.
create function private.next_sms_time()
returns timestamptz
language sql
stable
return (
  select case
    when sms_hours @> present then now()
    else date_trunc('hour', now(), 'Africa/Accra') + make_interval(hours => (lower(sms_hours) - present + 24) % 24)
  end
  from private.gateways
  cross join cast(extract(hour from now() at time zone 'Africa/Accra') as integer) as present
);
