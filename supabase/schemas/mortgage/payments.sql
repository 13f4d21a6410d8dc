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

grant all on public.payments to service_role;
grant select on public.payments to authenticated;

create policy "Users read their own payments"
on public.payments for select to authenticated
using (user_id = (select auth.uid()));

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

grant execute on function public.payment_page to authenticated, service_role;

-- What the caller would pay for something, or the words for why they cannot.
create type private.charge as (
  description text,
  property_price bigint,
  amount bigint,
  refusal text
);

-- One per cent of the price, to the next whole cedi, and GH₵5,000 at most.
create function private.reservation_charge(listing_id bigint)
returns private.charge
language plpgsql
stable
as $$
declare
  listing private.listings_for_sale;
  charge private.charge;
begin
  select * into listing from private.listings_for_sale where id = listing_id;

  if not found then
    charge.refusal := 'This property is no longer open to reservations.';
  elsif listing.owner_id = auth.uid() then
    charge.refusal := 'You cannot reserve your own listing.';
  else
    charge.description := 'Reservation of ' || listing.title;
    charge.property_price := listing.price;
    charge.amount := least(ceil(listing.price / 10000.0) * 100, 500000);
  end if;
  return charge;
end;
$$;

create function private.application_charge(application_id bigint)
returns private.charge
language plpgsql
stable
as $$
declare
  application public.mortgage_applications;
  charge private.charge;
begin
  select * into application
  from public.mortgage_applications
  where id = application_id
    and user_id = auth.uid();

  if not found then
    charge.refusal := 'That application was not found.';
  elsif application.fee = 0 then
    charge.refusal := 'This application has no fee.';
  elsif application.status in ('Declined', 'Withdrawn') then
    charge.refusal := format('No fee is due on a %s application.', lower(application.status));
  else
    charge.description := 'Processing fee for mortgage application ' || application.reference;
    charge.property_price := application.property_value;
    charge.amount := application.fee;
  end if;
  return charge;
end;
$$;

create function private.charge_for(purpose text, subject_id bigint)
returns private.charge
language plpgsql
stable
as $$
begin
  case purpose
    when 'reservation' then return private.reservation_charge(subject_id);
    when 'application_fee' then return private.application_charge(subject_id);
    else raise sqlstate 'PT400' using message = 'Say what the payment is for.';
  end case;
end;
$$;

create function private.own_payment(purpose text, subject_id bigint)
returns jsonb
language sql
stable
as $$
  select to_jsonb(payments)
  from public.payments
  where user_id = auth.uid()
    and payments.purpose = own_payment.purpose
    and payments.subject_id = own_payment.subject_id;
$$;

-- Open to visitors, who see what a reservation costs before they log in.
create function public.payment_quote(purpose text, subject_id bigint)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select case
    when paid is not null then jsonb_build_object('state', 'paid', 'payment', paid)
    when refusal is not null then jsonb_build_object('state', 'refused', 'reason', refusal)
    else jsonb_build_object('state', 'due', 'description', description, 'amount', amount)
  end
  from private.charge_for(purpose, subject_id)
  cross join private.own_payment(purpose, subject_id) as paid;
$$;

-- A number keeps its prefix when it moves to another network, so its owner's word is taken.
create function private.require_wallet(network text, phone text, number_moved boolean)
returns void
language plpgsql
immutable
as $$
declare
  prefixes constant text[] := case network
    when 'MTN' then '{24,25,53,54,55,59}'::text[]
    when 'Telecel' then '{20,50}'
    when 'AirtelTigo' then '{26,27,56,57}'
  end;
begin
  if prefixes is null or coalesce(phone, '') = '' then
    raise sqlstate 'PT400' using message = 'Please select a network and enter your mobile number.';
  elsif phone !~ '^\+233(2[03-9]|5[03-79])[0-9]{7}$'
    or (substr(phone, 5, 2) <> all (prefixes) and number_moved is not true) then
    raise sqlstate 'PT400' using message = 'Invalid mobile number for the selected network';
  end if;
end;
$$;

-- Each thing is paid for once: asking again gives the first payment. `shown_amount` is only
-- compared with the charge, so that nobody pays a figure that they did not see.
create function public.make_payment(
  purpose text,
  subject_id bigint,
  shown_amount bigint,
  method text,
  network text default null,
  phone text default null,
  number_moved boolean default false
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_wallet constant boolean := method = 'mobile_money';
  earlier jsonb;
  charge private.charge;
begin
  perform private.refuse_suspended_user();
  -- The second of two simultaneous taps waits here, and then finds the first.
  perform pg_advisory_xact_lock(hashtext('payer'), hashtext(auth.uid()::text));

  earlier := private.own_payment(purpose, subject_id);
  if earlier is not null then
    return earlier;
  end if;

  charge := private.charge_for(purpose, subject_id);
  if charge.refusal is not null then
    raise sqlstate 'PT403' using message = charge.refusal;
  elsif charge.amount is distinct from shown_amount then
    raise sqlstate 'PT409' using message = format(
      'The amount is now %s. Check it, then pay again.', private.format_money(charge.amount)
    );
  elsif method is null or method not in ('mobile_money', 'card', 'bank_transfer') then
    raise sqlstate 'PT400' using message = 'Please select a payment method.';
  elsif is_wallet then
    perform private.require_wallet(network, phone, number_moved);
  end if;

  perform private.limit_rate('payments', auth.uid()::text, 20, '1 hour');

  insert into public.payments (
    user_id, purpose, subject_id, description, property_price, amount, method, network, phone_ending
  )
  values (
    auth.uid(), purpose, subject_id, charge.description, charge.property_price, charge.amount,
    method, case when is_wallet then network end, case when is_wallet then right(phone, 4) end
  );

  return private.own_payment(purpose, subject_id);
end;
$$;

grant execute on function public.payment_quote to anon, authenticated, service_role;
grant execute on function public.make_payment to authenticated, service_role;

select private.declare_personal_data('public.payments', 'user_id', label => 'Simulated payments');
