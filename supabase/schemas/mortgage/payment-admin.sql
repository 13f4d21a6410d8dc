-- `show` is all, paid or refunds. Newest first.
create function public.admin_payments(show text default 'all', search text default '', page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select payments, email
    from public.payments
    left join auth.users on users.id = user_id
    where case show when 'paid' then status = 'paid' when 'refunds' then status = 'refunded' or refund is not null else true end
      and private.holds_words(concat_ws(' ', reference, description, email), search)
  )
  select figures || jsonb_build_object('gateway', private.payment_gateway(), 'items', array(
    select to_jsonb(payments) || jsonb_build_object('email', email)
    from found
    order by (payments).id desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

-- In whole. What was bought ends once the money has gone back.
create function public.refund_payment(reference text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  payment public.payments;
begin
  perform private.require_admin();
  perform private.lock_subject(purpose, subject_id) from public.payments where payments.reference = refund_payment.reference;
  select * into payment from public.payments where payments.reference = refund_payment.reference for update;

  if payment.status = 'refunded' or payment.refund in ('due', 'sent') then
    return;
  elsif payment.status is distinct from 'paid' and payment.refund is null then
    raise sqlstate 'PT409' using message = 'Only a payment that was made can be refunded.';
  elsif payment.is_simulated then
    perform private.settle_payment(payment.id, 'refunded');
  elsif private.payment_gateway() <> 'paystack' then
    raise sqlstate 'PT409' using message = 'Nothing can be refunded until the site has PAYSTACK_SECRET_KEY again.';
  else
    update public.payments set refund = 'due' where id = payment.id;
    perform public.queue_payment_check(reference);
  end if;

  perform private.log_admin_action(
    format('Refunded payment “%s” of %s', reference, private.format_money(payment.amount)), concerned => payment.user_id
  );
end;
$$;

grant execute on function public.admin_payments, public.refund_payment to authenticated, service_role;
