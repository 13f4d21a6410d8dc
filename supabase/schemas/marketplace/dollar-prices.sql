-- Null while no rate is set.
create function private.dollars_in_pesewas(cents bigint)
returns bigint
language sql
stable
return (
  select least(greatest(round(cents * cedis_per_unit), 1), 1e13)::bigint
  from public.exchange_rates
  where currency = 'USD'
);

-- Writing another price in cedis, while the dollars stay as they were, ends the peg.
create function private.convert_dollar_price()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  converted constant bigint := private.dollars_in_pesewas(new.dollar_price);
begin
  if new.dollar_price = old.dollar_price
    and new.price is distinct from old.price
    and new.price is distinct from converted
  then
    new.dollar_price := null;
  elsif new.dollar_price is distinct from old.dollar_price then
    new.price := coalesce(converted, new.price);

    if new.price is null then
      raise sqlstate 'PT400' using message = 'No dollar rate is set, so give the price in cedis.';
    end if;
  end if;

  return new;
end;
$$;

-- Triggers fire in the order of their names, so fees are derived from the converted price.
create trigger convert_dollar_price
before insert or update on public.properties
for each row when (new.dollar_price is not null)
execute function private.convert_dollar_price();

create index on public.properties (dollar_price) include (price) where dollar_price is not null;

-- Whatever remembers the price moves with it, so that nobody is told of a change. It takes only so
-- many listings at a time that an admin does not wait.
create function private.follow_dollar_rate()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  stale record;
begin
  for stale in
    select id, price, converted, converted::numeric / price as ratio
    from public.exchange_rates
    join public.properties on currency = 'USD' and dollar_price is not null
    cross join least(greatest(round(dollar_price * cedis_per_unit), 1), 1e13) as converted
    where price <> converted
    limit 200
    for no key update of properties
  loop
    update private.asking_prices
    set price = greatest(round(price * stale.ratio), 1)
    where property_id = stale.id and (is_pegged or price = stale.price);

    update private.approved_listings set price = round(price * stale.ratio) where property_id = stale.id;

    update public.saved_properties
    set saved_price = round(saved_price * stale.ratio), known_price = round(known_price * stale.ratio)
    where property_id = stale.id;

    update public.properties set price = stale.converted where id = stale.id;
  end loop;

  return null;
end;
$$;

create trigger follow_dollar_rate
after insert or update on public.exchange_rates
for each statement execute function private.follow_dollar_rate();

-- Through the trigger, because what a trigger writes is no edit: it needs no approval.
create function private.convert_remaining_prices()
returns void
language sql
as $$
  update public.exchange_rates set rate_date = rate_date where false;
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.convert_remaining_prices', '15 seconds');
