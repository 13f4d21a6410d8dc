-- Only `make_payment` writes here, and nothing changes a row afterwards. Money is in pesewas.
create table public.payments (
  id bigint generated always as identity primary key,
  reference text not null generated always as ('SIM-' || (100000 + id)::text) stored unique,
  user_id uuid not null references auth.users on delete cascade,
  purpose text not null check (purpose in ('application_fee', 'reservation')),
  -- The application or the listing. Not a foreign key, because a receipt outlives its listing.
  subject_id bigint not null,
  description text not null,
  property_price bigint not null,
  amount bigint not null check (amount > 0),
  method text not null check (method in ('mobile_money', 'card', 'bank_transfer')),
  network text check (network in ('MTN', 'Telecel', 'AirtelTigo')),
  -- Enough to recognise the number by. Nothing needs the rest of it.
  phone_ending text check (phone_ending ~ '^[0-9]{4}$'),
  status text not null default 'completed' check (status = 'completed'),
  is_simulated boolean not null default true check (is_simulated),
  created_at timestamptz not null default now(),
  check (num_nonnulls(network, phone_ending) = case method when 'mobile_money' then 2 else 0 end),
  unique (user_id, purpose, subject_id)
);

alter table public.payments enable row level security;

grant select on public.payments to authenticated;

create policy "Users read their own payments"
on public.payments for select to authenticated
using (user_id = (select auth.uid()));

select private.declare_personal_data('public.payments', 'user_id', label => 'Simulated payments');

-- Ten a page, newest first.
create function public.payment_page(page integer default 1)
returns jsonb
language sql
stable
set search_path = ''
return (
  select figures || jsonb_build_object(
    'items', array(
      select to_jsonb(payments)
      from public.payments
      order by id desc
      limit size offset skipped
    )
  )
  from private.paging((select count(*) from public.payments), page, 10)
);

grant execute on function public.payment_page to authenticated;
