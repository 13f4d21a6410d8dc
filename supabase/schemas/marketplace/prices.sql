-- Each price that a listing has asked in public. The newest is the present one.
create table private.asking_prices (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  listing_type text not null,
  price bigint not null,
  price_period text,
  asked_at timestamptz not null,
  -- It was asked in dollars, so it is kept at today's rate.
  is_pegged boolean not null default false
);

create index on private.asking_prices (property_id, asked_at desc, id desc);

alter table private.asking_prices enable row level security;

create function private.record_asking_price()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  latest private.asking_prices;
begin
  select * into latest
  from private.asking_prices
  where property_id = new.id
  order by asked_at desc, id desc
  limit 1;

  if (latest.listing_type, latest.price, latest.price_period)
    is distinct from (new.listing_type, new.price, new.price_period)
  then
    insert into private.asking_prices (property_id, listing_type, price, price_period, is_pegged, asked_at)
    values (
      new.id,
      new.listing_type,
      new.price,
      new.price_period,
      new.dollar_price is not null,
      case tg_op when 'INSERT' then new.published_at else now() end
    );
  end if;

  return null;
end;
$$;

-- A figure tried out in a draft was never asked, so it is never shown.
create trigger record_asking_price
after insert or update of status, listing_type, price, price_period, dollar_price on public.properties
for each row when (new.status not in ('Draft', 'Withdrawn') and new.price is not null)
execute function private.record_asking_price();

-- Newest first. A lister who has taken the price down is not given away by its history.
create function private.price_history(listing public.properties)
returns jsonb
language sql
stable
return to_jsonb(array(
  select jsonb_build_object('price', price, 'pricePeriod', price_period, 'askedAt', asked_at)
  from private.asking_prices
  where property_id = listing.id
    and listing_type = listing.listing_type
    and listing.price is not null
  order by asked_at desc, id desc
  limit 10
));

-- The price of a sale, or what anything else costs by the month.
create function private.like_for_like_price(listing public.properties)
returns bigint
language sql
immutable
return case listing.price_period
  when 'term' then round(listing.price::numeric / listing.lease_term_months)::bigint
  else coalesce(listing.monthly_price, listing.price)
end;

-- Homes compare by bedrooms, and the rest by size. Samples never move a real median.
create function private.is_comparable(listing public.properties, other public.properties)
returns boolean
language sql
immutable
return other.listing_type = listing.listing_type
  and other.category = listing.category
  and other.subcategory is not distinct from listing.subcategory
  and other.is_sample = listing.is_sample
  and case listing.category
    when 'Residential' then other.bedrooms = listing.bedrooms
    else coalesce(other.area, other.plot_width * other.plot_length)::numeric
      / coalesce(listing.area, listing.plot_width * listing.plot_length) between 0.8 and 1.25
  end;

-- Null unless the listing is one of at least five like it on the market in its neighbourhood.
-- It is set beside the 1,000 newest of its deal there.
create function private.neighbourhood_median(listing public.properties)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'price', private.like_for_like_price(listing),
    'median', round(
      percentile_cont(0.5) within group (order by private.like_for_like_price(other))
    )::bigint,
    'count', count(*)
  )
  from (
    select property_id, place_id, offer_group from private.search_entries where property_id = listing.id
    union
    (
      select property_id, place_id, offer_group
      from private.search_entries
      where place_id = listing.place_id and listing_type = listing.listing_type
      order by published_at desc
      limit 1000
    )
  ) as entry
  join public.places on places.id = entry.place_id and places.kind = 'neighbourhood'
  join public.properties as other on other.id = entry.property_id
  where entry.place_id = listing.place_id
    and other.price is not null
    and (other.id = listing.id or offer_group is null or not private.is_repeat(other.id, listing.id))
    and private.is_comparable(listing, other)
  having count(*) >= 5
    and bool_or(other.id = listing.id);
$$;

-- Empty until an admin states a rate: a shipped one would be wrong within weeks.
create table public.exchange_rates (
  currency text primary key check (currency in ('USD', 'GBP', 'EUR')),
  cedis_per_unit numeric(10, 4) not null check (cedis_per_unit between 0.01 and 100000),
  rate_date date not null default (now() at time zone 'Africa/Accra')::date check (
    rate_date between '2020-01-01' and (now() at time zone 'Africa/Accra')::date
  )
);

alter table public.exchange_rates enable row level security;

grant all on public.exchange_rates to service_role;
grant select on public.exchange_rates to anon, authenticated;
grant insert, update, delete on public.exchange_rates to authenticated;

select private.explain_suspension_on('public.exchange_rates');

create policy "Anyone reads exchange rates"
on public.exchange_rates for select to anon, authenticated
using (true);

create policy "Admins keep the exchange rates"
on public.exchange_rates for all to authenticated
using ((select private.is_admin()));

create function private.stated_exchange_rates()
returns jsonb
language sql
stable
return to_jsonb(array(
  select jsonb_build_object('currency', currency, 'cedisPerUnit', cedis_per_unit, 'date', rate_date)
  from public.exchange_rates
  order by currency desc
));

select private.declare_personal_data('private.asking_prices', 'property_id');

select private.log_admin_writes(
  'public.exchange_rates', 'exchange rate', 'subject.currency', leave_out => '{currency}'
);
