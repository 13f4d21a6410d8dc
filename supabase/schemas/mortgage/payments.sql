-- Only functions write here. Money is in pesewas.
create table public.payments (
  id bigint generated always as identity primary key,
  user_id uuid references auth.users on delete set null,
  purpose text not null check (purpose in ('application_fee', 'featured_listing', 'reservation')),
  -- The application or the listing. Not a foreign key, because a receipt outlives its listing.
  subject_id bigint not null,
  description text not null,
  property_price bigint,
  amount bigint not null check (amount > 0),
  method text check (method in ('mobile_money', 'card', 'bank_transfer')),
  network text check (network in ('MTN', 'Telecel', 'AirtelTigo')),
  -- Enough to recognise the number by. Nothing needs the rest of it.
  phone_ending text check (phone_ending ~ '^[0-9]{4}$'),
  status text not null default 'pending' check (status in ('pending', 'paid', 'failed', 'abandoned', 'refunded')),
  is_simulated boolean not null default true,
  created_at timestamptz not null default now(),
  -- Random, so that no restored or second site can give Paystack a reference that it has seen.
  gateway_reference text,
  reference text not null generated always as (coalesce(gateway_reference, 'SIM-' || (100000 + id)::text)) stored unique,
  days integer,
  checkout_url text,
  paid_at timestamptz,
  -- Why it bought nothing.
  problem text,
  refund text check (refund in ('due', 'sent', 'failed')),
  constraint payments_gateway_check check (is_simulated = (gateway_reference is null))
);

create index on public.payments (user_id);
create index on public.payments (purpose, subject_id);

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

-- Payments for one thing take turns, until the caller commits.
create function private.lock_subject(purpose text, subject_id bigint)
returns void
language sql
as $$
  select pg_advisory_xact_lock(hashtext(purpose), hashtext(subject_id::text));
$$;

-- Gives the payment that is made or under way, or else starts one. `shown_amount` is only compared
-- with the charge, so that nobody pays a figure that they did not see.
create function private.open_payment(purpose text, subject_id bigint, shown_amount bigint, is_simulated boolean)
returns public.payments
language plpgsql
as $$
#variable_conflict use_variable
declare
  charge private.charge;
  payment public.payments;
begin
  perform private.refuse_suspended_user();
  perform private.lock_subject(purpose, subject_id);
  charge := private.charge_for(purpose, subject_id);
  payment := private.own_payment(purpose, subject_id, charge);

  if payment.id is not null then
    return payment;
  elsif charge.refusal is not null then
    raise sqlstate 'PT403' using message = charge.refusal;
  elsif charge.is_simulated <> is_simulated then
    raise sqlstate 'PT409' using message = case
      when is_simulated then 'This is a real payment, and cannot be simulated.'
      else 'No real money is taken for this.'
    end;
  elsif charge.amount is distinct from shown_amount then
    raise sqlstate 'PT409' using message = format(
      'The amount is now %s. Check it, then pay again.', private.format_money(charge.amount)
    );
  end if;

  select * into payment
  from public.payments as own
  where (own.user_id, own.purpose, own.subject_id, own.status) = (auth.uid(), purpose, subject_id, 'pending')
    and (own.amount, own.days, own.is_simulated) is not distinct from (charge.amount, charge.days, is_simulated);

  if not found then
    perform private.limit_rate('payments', auth.uid()::text, 20, '1 hour');

    insert into public.payments (
      user_id, purpose, subject_id, description, property_price, amount, days, is_simulated, gateway_reference
    )
    values (
      auth.uid(), purpose, subject_id, charge.description, charge.property_price, charge.amount, charge.days, is_simulated,
      case when not is_simulated then 'PAY-' || private.random_digits(8) || private.random_digits(8) end
    )
    returning * into payment;
  end if;
  return payment;
end;
$$;

-- Hands over what a payment was for. Gives the reason when it no longer can.
create function private.deliver(payment public.payments)
returns text
language plpgsql
as $$
begin
  if payment.purpose = 'featured_listing' then
    return private.start_placement(payment.subject_id, payment.days, payment.reference, payment.is_simulated);
  elsif payment.purpose = 'reservation' then
    return null;
  end if;

  return case
    when exists (
      select
      from public.payments
      where (purpose, subject_id, status, is_simulated) = (payment.purpose, payment.subject_id, 'paid', payment.is_simulated)
        and problem is null
    ) then 'This fee was paid already.'
    when not exists (
      select from public.mortgage_applications where id = payment.subject_id and status not in ('Declined', 'Withdrawn')
    ) then 'The application was closed before the payment arrived.'
  end;
end;
$$;

-- The only change of a payment's status, which never goes back however news of it repeats or
-- crosses. Money may arrive after a payment has failed or been abandoned, and goes back by itself
-- when it can buy nothing.
create function private.settle_payment(payment_id bigint, outcome text, fault text default null)
returns public.payments
language plpgsql
as $$
declare
  payment public.payments;
begin
  perform private.lock_subject(purpose, subject_id) from public.payments where id = payment_id;
  select * into payment from public.payments where id = payment_id for update;

  if outcome = payment.status or payment.status = 'refunded'
    or (outcome <> 'refunded' and (payment.status = 'paid' or payment.refund is not null))
    or (outcome <> all ('{paid,refunded}') and payment.status <> 'pending')
  then
    return payment;
  elsif outcome = 'paid' then
    fault := private.deliver(payment);
  elsif outcome = 'refunded' then
    perform private.end_placement(payment.reference);
    fault := payment.problem;
  end if;

  update public.payments
  set
    status = outcome,
    problem = fault,
    paid_at = case outcome when 'paid' then now() else paid_at end,
    refund = case when outcome = 'paid' and fault is not null then 'due' end
  where id = payment_id
  returning * into payment;

  perform private.raise_notice(
    payment.user_id, 'payment_' || outcome,
    format(
      '%s %s: %s',
      case when outcome = 'refunded' then 'Refunded' when fault is null then 'Paid' else 'We are refunding' end,
      private.format_money(payment.amount), private.one_line(payment.description)
    ),
    '/payments/' || payment.reference
  )
  where not payment.is_simulated
    and outcome in ('paid', 'refunded');
  return payment;
end;
$$;

create function private.abandon_payments()
returns void
language sql
as $$
  select private.settle_payment(id, 'abandoned')
  from public.payments
  where status = 'pending'
    -- Paystack is asked about a real one meanwhile.
    and created_at < now() - case when is_simulated then interval '1 hour' else interval '1 day' end;
$$;

create index on public.payments (created_at) where status = 'pending';

insert into private.scheduled_jobs (function_name, every)
values ('private.abandon_payments', '15 minutes');

select private.declare_personal_data(
  'public.payments', 'user_id',
  kept => 'Payments of real money stay in the site''s accounts, without your name.'
);
