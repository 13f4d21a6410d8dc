-- It counts what a search can find.
create function private.market_size()
returns jsonb
language sql
stable
as $$
  select jsonb_build_object('listings', count(*), 'cities', count(distinct city_id))
  from private.search_entries;
$$;

-- The sales that are on the market at a stated price, in pesewas.
create view private.listings_for_sale as
select listing.id, listing.owner_id, listing.title, listing.price, listing.is_sample
from private.search_entries as entry
join public.properties as listing on listing.id = entry.property_id
where listing.listing_type = 'For Sale'
  and listing.price > 0;

-- It counts only what a visitor could see.
create view private.agent_listing_counts
with (security_invoker = true)
as
select
  agent_id,
  count(search_entries.property_id)::integer as on_market,
  count(*) filter (
    where case when status = 'Sold' then private.is_public_listing(id, status) end
  )::integer as sold
from public.properties
left join private.search_entries on search_entries.property_id = properties.id
where agent_id is not null
group by agent_id;

create function private.has_real_listings(account uuid)
returns boolean
language sql
stable
return exists (select from public.properties where owner_id = account and not is_sample);
