-- The real payments that the site server is to ask Paystack about. A webhook or a payer's return
-- only brings the question forward, so nothing depends on either.
create table private.payment_checks (
  payment_id bigint primary key references public.payments on delete cascade,
  due_at timestamptz,
  leased_until timestamptz not null default '-infinity',
  -- Paystack's id of the refund that is under way.
  refund_id bigint
);

create index on private.payment_checks (due_at) where due_at is not null;

alter table private.payment_checks enable row level security;

create function public.queue_payment_check(reference text)
returns void
language sql
security definer
set search_path = ''
as $$
  insert into private.payment_checks as queued (payment_id, due_at)
  select id, now()
  from public.payments
  where payments.reference = queue_payment_check.reference
    and not is_simulated
    and status <> 'refunded'
  on conflict (payment_id) do update set due_at = least(queued.due_at, now());
$$;

-- Two tabs get one payment, whose `checkout_url` follows in a moment.
create function public.start_payment(purpose text, subject_id bigint, shown_amount bigint)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  payment constant public.payments := private.open_payment(purpose, subject_id, shown_amount, false);
begin
  perform public.queue_payment_check(payment.reference) where payment.checkout_url is null;
  return to_jsonb(payment);
end;
$$;

-- The caller's payment as it stands. Paystack is asked again about one that is not paid.
create function public.check_payment(reference text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  payment public.payments;
begin
  select * into payment from public.payments where payments.reference = check_payment.reference and user_id = auth.uid();

  if payment.checkout_url is not null and payment.status not in ('paid', 'refunded') and private.is_active() then
    perform public.queue_payment_check(reference) where private.try_rate('payment checks', reference, 1, '3 seconds');
  end if;
  return case when payment.id is not null then to_jsonb(payment) end;
end;
$$;

grant execute on function public.start_payment, public.check_payment to authenticated, service_role;

-- The shape is LeasedPayment, and null when none is due. Someone is waiting for a new one, so it
-- goes first. The older a payment is, the longer until it is next asked about.
create function public.lease_payment()
returns jsonb
language sql
security definer
set search_path = ''
as $$
  update private.payment_checks
  set
    leased_until = now() + interval '1 minute',
    due_at = now() + least(greatest((now() - payments.created_at) / 4, '10 seconds'), '1 hour')
  from public.payments
  left join auth.users on users.id = user_id
  where payments.id = payment_id
    and payment_id = (
      select payment_id
      from private.payment_checks as queued
      join public.payments on id = payment_id
      where due_at <= now()
        and leased_until <= now()
      order by checkout_url is not null, due_at
      limit 1
      for update of queued skip locked
    )
  returning jsonb_build_object(
    'reference', reference,
    'amount', amount,
    'email', email,
    'returnPath', '/payments/' || reference,
    'hasCheckout', checkout_url is not null,
    'refund', refund,
    'refundId', refund_id
  );
$$;

-- Ends a lease. An unpaid checkout can still be paid, so it is watched for three days.
create function private.finish_check(payment_id bigint)
returns void
language sql
as $$
  update private.payment_checks as queued
  set
    leased_until = '-infinity',
    due_at = case
      when status = 'refunded' or checkout_url is null then null
      when refund = 'due' then now()
      -- A webhook came meanwhile.
      when due_at <= now() or refund = 'sent' then due_at
      when status <> 'paid' and created_at > now() - interval '3 days' then due_at
    end
  from public.payments
  where id = queued.payment_id
    and id = finish_check.payment_id;
$$;

-- Without an address the payment fails, and nobody can have paid it.
create function public.record_checkout(reference text, checkout_url text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  payment public.payments;
begin
  update public.payments
  set checkout_url = coalesce(payments.checkout_url, record_checkout.checkout_url)
  where gateway_reference = record_checkout.reference
  returning * into payment;

  if found and payment.checkout_url is null then
    perform private.settle_payment(payment.id, 'failed', 'Paystack’s checkout could not be opened. Nothing was charged.');
    perform private.notify_admins('payments_failing', 'Paystack’s checkout could not be opened', '/admin/payments');
  end if;
  perform private.finish_check(payment.id);
end;
$$;

-- Takes what Paystack says of a transaction, and of its refund, in Paystack's own words.
create function public.record_transaction(
  reference text,
  status text,
  amount bigint default null,
  currency text default null,
  channel text default null,
  refund_id bigint default null,
  refund_status text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_variable
declare
  payment public.payments;
begin
  perform private.lock_subject(purpose, subject_id) from public.payments where gateway_reference = reference;
  select * into payment from public.payments where gateway_reference = reference for update;

  if not found then
    return;
  elsif status = 'reversed' or refund_status = 'processed' then
    perform private.settle_payment(payment.id, 'refunded');
  elsif refund_status is not null then
    update private.payment_checks set refund_id = refund_id where payment_id = payment.id;
    update public.payments
    set refund = case when refund_status in ('failed', 'needs-attention') then 'failed' else 'sent' end
    where id = payment.id
      and refund in ('due', 'sent')
    returning * into payment;

    if payment.refund = 'failed' then
      perform private.notify_admins('refund_failed', 'A refund has failed', '/admin/payments?show=refunds');
    end if;
  elsif status = 'success' and (amount, currency) is not distinct from (payment.amount, 'GHS') then
    update public.payments
    set method = case when channel in ('mobile_money', 'card') then channel when channel like 'bank%' then 'bank_transfer' end
    where id = payment.id;
    perform private.settle_payment(payment.id, 'paid');
  elsif status = 'success' then
    update public.payments
    set
      status = 'failed',
      refund = 'due',
      amount = case when currency = 'GHS' and amount > 0 then amount else payment.amount end,
      problem = format(
        'Paystack took %s %s, but the price was %s.', currency, round(amount / 100.0, 2), private.format_money(payment.amount)
      )
    where id = payment.id
      and refund is null
      and payments.status not in ('paid', 'refunded');
    perform private.notify_admins('payments_failing', 'Paystack took a wrong amount, which is being refunded', '/admin/payments');
  -- Paystack calls a checkout abandoned from the moment that it is made.
  elsif status = 'failed' or (status = 'abandoned' and payment.created_at < now() - interval '1 hour') then
    perform private.settle_payment(payment.id, status);
  end if;

  perform private.finish_check(id) from public.payments where gateway_reference = reference;
end;
$$;

grant execute
on function public.queue_payment_check, public.lease_payment, public.record_checkout, public.record_transaction
to service_role;

select private.declare_personal_data('private.payment_checks', 'payment_id', withheld => 'When Paystack is next asked');
