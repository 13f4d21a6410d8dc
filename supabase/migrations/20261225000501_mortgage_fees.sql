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

insert into public.mortgage_fees (kind, applies_above, percent, highest_percent, stated_on)
values
  ('stamp_duty', 0, 0.25, null, '2026-12-25'),
  ('stamp_duty', 1000000, 0.5, null, '2026-12-25'),
  ('stamp_duty', 5000000, 1, null, '2026-12-25'),
  ('mortgage_deed', 0, 0.5, null, '2026-12-25'),
  ('processing', 0, 1.5, null, '2026-12-25'),
  ('legal', 0, 3, 10, '2026-12-25');

alter table public.mortgage_fees enable row level security;

grant select on public.mortgage_fees to anon, authenticated;
grant insert, update, delete on public.mortgage_fees to authenticated;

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
