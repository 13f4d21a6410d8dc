-- Empty until an admin enters a lender: a shipped rate beside a real name would be wrong. Money is
-- in pesewas.
create table public.lenders (
  id bigint generated always as identity primary key,
  name text not null check (name ~ '^\S(.*\S)?$' and name !~ '[[:cntrl:]]' and char_length(name) <= 80),
  rate numeric(6, 3) not null check (rate between 0 and 100),
  rate_date date not null default (now() at time zone 'Africa/Accra')::date check (
    rate_date between '2020-01-01' and (now() at time zone 'Africa/Accra')::date
  ),
  -- Of the loan. It takes the place of the usual processing fee in `mortgage_fees`.
  processing_percent numeric(5, 3) not null default 0 check (processing_percent between 0 and 25),
  least_deposit_percent numeric(6, 3) not null default 20 check (
    least_deposit_percent between 0 and 100
  ),
  -- The share of income that the home and other debts may take.
  most_income_percent numeric(6, 3) not null default 40 check (most_income_percent between 1 and 100),
  most_years integer not null default 20 check (most_years between 5 and 25),
  least_loan bigint not null default 0 check (least_loan >= 0),
  most_loan bigint not null check (most_loan between greatest(least_loan, 1) and 100000000000),
  is_sample boolean not null default false
);

create unique index on public.lenders (lower(name));

alter table public.lenders enable row level security;

grant select on public.lenders to anon, authenticated;
grant insert, update, delete on public.lenders to authenticated;

create policy "Anyone reads the lenders"
on public.lenders for select to anon, authenticated
using (true);

create policy "Admins keep the lenders"
on public.lenders for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes('public.lenders', noun => 'lender', name => 'subject.name');

create function private.announce_rate()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.send_mail(
    subscriber,
    format(
      '%s has %s its mortgage rate to %s%%',
      new.name, case when new.rate < old.rate then 'lowered' else 'raised' end, trim_scale(new.rate)
    ),
    concat_ws(
      E'\n\n',
      format(
        'The yearly rate at %s has gone from %s%% to %s%%, as of %s.',
        new.name, trim_scale(old.rate), trim_scale(new.rate),
        to_char(new.rate_date, 'FMDD FMMonth YYYY')
      ),
      case when new.is_sample then 'This lender is a fictional sample.' end,
      'Enter your loan in the calculator, and look under Compare lenders.'
    ),
    '/mortgage?compare=lenders',
    'rate-alerts'
  )
  from private.subscribers_to('rate-alerts') as subscriber;
  return null;
end;
$$;

create trigger announce_rate
after update of rate on public.lenders
for each row when (old.rate <> new.rate)
execute function private.announce_rate();
