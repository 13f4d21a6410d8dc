-- What a buyer pays besides the deposit. Stamp duty and legal fees are shares of the price, and the
-- others of the loan. Of a kind's bands, the highest that the amount exceeds applies to all of it.
create table public.mortgage_fees (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('stamp_duty', 'mortgage_deed', 'processing', 'legal')),
  -- In pesewas.
  applies_above bigint not null default 0 check (applies_above between 0 and 100000000000),
  percent numeric(5, 3) not null check (percent between 0 and 25),
  -- For a fee that is negotiated, the top of its usual range.
  highest_percent numeric(5, 3) check (highest_percent between percent and 25),
  stated_on date not null default (now() at time zone 'Africa/Accra')::date check (
    stated_on between '2020-01-01' and '2100-01-01'
  ),
  unique (kind, applies_above)
);

alter table public.mortgage_fees enable row level security;

grant all on public.mortgage_fees to service_role;
grant select on public.mortgage_fees to anon, authenticated;
grant insert, update, delete on public.mortgage_fees to authenticated;

select private.explain_suspension_on('public.mortgage_fees');

create policy "Anyone reads the fees"
on public.mortgage_fees for select to anon, authenticated
using (true);

create policy "Admins keep the fees"
on public.mortgage_fees for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes(
  'public.mortgage_fees',
  noun => 'fee',
  name => $$replace(subject.kind, '_', ' ')$$
);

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

grant all on public.lenders to service_role;
grant select on public.lenders to anon, authenticated;
grant insert, update, delete on public.lenders to authenticated;

select private.explain_suspension_on('public.lenders');

create policy "Anyone reads the lenders"
on public.lenders for select to anon, authenticated
using (true);

create policy "Admins keep the lenders"
on public.lenders for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes('public.lenders', noun => 'lender', name => 'subject.name');
