-- A fee given in months of rent or as a percentage is kept that way, and its amount follows.
alter table public.properties
add column deposit_months numeric(6, 3) check (deposit_months between 0 and 120),
add column deposit_percent numeric(6, 3) check (deposit_percent between 0 and 100),
add column commission_months numeric(6, 3) check (commission_months between 0 and 120),
add column commission_percent numeric(6, 3) check (commission_percent between 0 and 100),
add constraint properties_deposit_given_once_check check (
  num_nonnulls(deposit_months, deposit_percent) <= 1
),
add constraint properties_commission_given_once_check check (
  num_nonnulls(commission_months, commission_percent) <= 1
);

grant
  insert (deposit_months, deposit_percent, commission_months, commission_percent),
  update (deposit_months, deposit_percent, commission_months, commission_percent)
on public.properties to authenticated;

-- A percentage is of a sale's price, or else of the advance. Null while the base is unknown.
create function private.fee_due(listing public.properties, months numeric, percent numeric)
returns bigint
language sql
immutable
return round(coalesce(
  listing.price * months / case listing.price_period
    when 'month' then 1
    when 'year' then 12
    when 'term' then listing.lease_term_months
  end,
  percent / 100 * case listing.listing_type
    when 'For Sale' then listing.price
    else private.advance_due(listing.price, listing.price_period, listing.advance_months)
  end
));

-- Writing another amount, while the months and the percentage stay as they were, replaces them.
create function private.derive_fees()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  deposit bigint := private.fee_due(new, new.deposit_months, new.deposit_percent);
  commission bigint := private.fee_due(new, new.commission_months, new.commission_percent);
begin
  if new.deposit is distinct from old.deposit
    and new.deposit is distinct from deposit
    and (new.deposit_months = old.deposit_months or new.deposit_percent = old.deposit_percent)
  then
    new.deposit_months := null;
    new.deposit_percent := null;
  elsif num_nonnulls(new.deposit_months, new.deposit_percent) > 0 then
    new.deposit := deposit;
  end if;

  if new.commission is distinct from old.commission
    and new.commission is distinct from commission
    and (
      new.commission_months = old.commission_months
      or new.commission_percent = old.commission_percent
    )
  then
    new.commission_months := null;
    new.commission_percent := null;
  elsif num_nonnulls(new.commission_months, new.commission_percent) > 0 then
    new.commission := commission;
  end if;

  return new;
end;
$$;

create trigger derive_fees
before insert or update on public.properties
for each row when (
  num_nonnulls(
    new.deposit_months, new.deposit_percent, new.commission_months, new.commission_percent
  ) > 0
)
execute function private.derive_fees();

-- A column that only a trigger has set does not count as updated, so a fee's sources are named.
create or replace trigger index_changed_listing
after insert or update of
  status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing,
  amenities, place_id, location, price, price_period, lease_term_months, advance_months, deposit,
  deposit_months, deposit_percent, commission, commission_months, commission_percent, viewing_fee,
  published_at, latitude, longitude
on public.properties
for each row execute function private.index_changed_listing();
