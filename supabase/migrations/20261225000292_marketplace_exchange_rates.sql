-- Empty until an admin states a rate: a shipped one would be wrong within weeks.
create table public.exchange_rates (
  currency text primary key check (currency in ('USD', 'GBP', 'EUR')),
  cedis_per_unit numeric(10, 4) not null check (cedis_per_unit between 0.01 and 100000),
  rate_date date not null default (now() at time zone 'Africa/Accra')::date check (
    rate_date between '2020-01-01' and (now() at time zone 'Africa/Accra')::date
  )
);

alter table public.exchange_rates enable row level security;

grant select on public.exchange_rates to anon, authenticated;
grant insert, update, delete on public.exchange_rates to authenticated;

create policy "Anyone reads exchange rates"
on public.exchange_rates for select to anon, authenticated
using (true);

create policy "Admins keep the exchange rates"
on public.exchange_rates for all to authenticated
using ((select private.is_admin()));

create function private.stated_exchange_rates()
returns jsonb
language sql
stable
return to_jsonb(array(
  select jsonb_build_object('currency', currency, 'cedisPerUnit', cedis_per_unit, 'date', rate_date)
  from public.exchange_rates
  order by currency desc
));
