-- Published for other teams' pages. It counts only what a visitor could see.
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
