-- What the caller would pay for something, or the words for why they cannot.
create type private.charge as (
  description text,
  property_price bigint,
  amount bigint,
  refusal text,
  days integer,
  is_simulated boolean
);

-- Only ever simulated: one per cent of the price, to the next whole cedi, and GH₵5,000 at most.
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
  elsif not listing.is_sample then
    charge.refusal := 'There is nothing to pay for a reservation. Ask the lister for one.';
  elsif listing.owner_id = auth.uid() then
    charge.refusal := 'You cannot reserve your own listing.';
  else
    charge.description := 'Reservation of ' || listing.title;
    charge.property_price := listing.price;
    charge.amount := least(ceil(listing.price / 10000.0) * 100, 500000);
    charge.is_simulated := true;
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
  elsif application.lender_name is null and private.payment_gateway() = 'paystack' then
    charge.refusal := 'No fee is collected here, because this application names no lender.';
  else
    charge.is_simulated := application.lender_is_sample;
    charge.description := 'Processing fee for mortgage application ' || application.reference;
    charge.property_price := application.property_value;
    charge.amount := application.fee;
  end if;
  return charge;
end;
$$;

-- Real money is taken only through Paystack, and never for a sample.
create function private.charge_for(purpose text, subject_id bigint)
returns private.charge
language plpgsql
stable
as $$
declare
  charge private.charge;
begin
  case purpose
    when 'reservation' then charge := private.reservation_charge(subject_id);
    when 'application_fee' then charge := private.application_charge(subject_id);
    when 'featured_listing' then
      select description, null, price, refusal, days, is_sample into charge from private.placement_offer(subject_id);
    else raise sqlstate 'PT400' using message = 'Say what the payment is for.';
  end case;

  charge.is_simulated := charge.is_simulated or private.payment_gateway() <> 'paystack';
  charge.refusal := coalesce(charge.refusal, case private.payment_gateway() when 'off' then 'This site takes no payments.' end);
  return charge;
end;
$$;

-- The caller's payment that still counts. A simulated one does not settle a real charge.
create function private.own_payment(purpose text, subject_id bigint, charge private.charge)
returns public.payments
language sql
stable
as $$
  select *
  from public.payments
  where (user_id, payments.purpose, payments.subject_id, status) = (auth.uid(), own_payment.purpose, own_payment.subject_id, 'paid')
    and problem is null
    and (paid_at + make_interval(days => days) > now()) is not false
    and (not is_simulated or charge.is_simulated)
  order by id desc
  limit 1;
$$;

-- The shape is Quote. Open to visitors, who see a sample's reservation before they log in.
create function public.payment_quote(purpose text, subject_id bigint)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  charge constant private.charge := private.charge_for(purpose, subject_id);
  paid constant public.payments := private.own_payment(purpose, subject_id, charge);
begin
  return case
    when paid.id is not null then jsonb_build_object('state', 'paid', 'payment', paid)
    when charge.refusal is not null then jsonb_build_object('state', 'refused', 'reason', charge.refusal)
    else jsonb_build_object(
      'state', 'due', 'description', charge.description, 'amount', charge.amount, 'isSimulated', charge.is_simulated
    )
  end;
end;
$$;

grant execute on function public.payment_quote to anon, authenticated, service_role;
