import type { Extra } from './extra';

/**
 * Past sales, which the directory counts: one for every four years of an agent's experience, each
 * like a listing that they have now. The sample landlord's own list is left as it is.
 */
export const sampleSales: Extra = () => `
  with models as (
    select
      properties.*,
      agents.experience / 4 as wanted,
      row_number() over (partition by agent_id order by properties.id desc) as serial
    from public.properties
    join public.agents on agents.id = agent_id
    join auth.users on users.id = owner_id
    where properties.is_sample
      and listing_type = 'For Sale'
      and users.email <> 'landlord@example.com'
  )
  insert into public.properties (
    owner_id, place_id, title, category, subcategory, bedrooms, bathrooms, area, price, status,
    is_sample, created_at, updated_at, published_at, confirmed_at
  )
  select
    owner_id, place_id, title, category, subcategory, bedrooms, bathrooms, area, price, 'Sold',
    true, listed_at, listed_at, listed_at, listed_at
  from models
  cross join lateral (select now() - (serial + 3) * interval '3 months') as past (listed_at)
  where serial <= wanted
  order by id
`;
