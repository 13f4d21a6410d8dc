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

-- Starts a payment as Paystack would, and gives it the `outcome` that is asked for. Each thing is
-- paid for once: asking again gives the first payment.
create function public.make_payment(
  purpose text,
  subject_id bigint,
  shown_amount bigint,
  method text,
  network text default null,
  phone text default null,
  number_moved boolean default false,
  outcome text default 'paid'
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_wallet constant boolean := method = 'mobile_money';
  payment constant public.payments := private.open_payment(purpose, subject_id, shown_amount, true);
begin
  if payment.status = 'paid' then
    return to_jsonb(payment);
  elsif method is null or method not in ('mobile_money', 'card', 'bank_transfer') then
    raise sqlstate 'PT400' using message = 'Please select a payment method.';
  elsif outcome is null or outcome not in ('paid', 'failed', 'pending', 'abandoned') then
    raise sqlstate 'PT400' using message = 'The outcome must be paid, failed, pending or abandoned.';
  elsif is_wallet then
    perform private.require_wallet(network, phone, number_moved);
  end if;

  update public.payments
  set
    method = make_payment.method,
    network = case when is_wallet then make_payment.network end,
    phone_ending = case when is_wallet then right(phone, 4) end
  where id = payment.id;

  return to_jsonb(private.settle_payment(payment.id, outcome));
end;
$$;

grant execute on function public.make_payment to authenticated, service_role;

create function private.forget_simulated_payment()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.payments where id = new.id;
  return null;
end;
$$;

create trigger forget_simulated_payment
after update of user_id on public.payments
for each row when (new.user_id is null and new.is_simulated)
execute function private.forget_simulated_payment();
