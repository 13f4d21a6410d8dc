-- Each price that a listing has asked in public. The newest is the present one.
create table private.asking_prices (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  listing_type text not null,
  price bigint not null,
  price_period text,
  asked_at timestamptz not null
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
    insert into private.asking_prices (property_id, listing_type, price, price_period, asked_at)
    values (
      new.id,
      new.listing_type,
      new.price,
      new.price_period,
      case tg_op when 'INSERT' then new.published_at else now() end
    );
  end if;

  return null;
end;
$$;

-- A figure tried out in a draft was never asked, so it is never shown.
create trigger record_asking_price
after insert or update of status, listing_type, price, price_period on public.properties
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
