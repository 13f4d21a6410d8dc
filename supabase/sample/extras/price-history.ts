import type { Extra } from './extra';

/** The featured samples and every fifth other began at a different price, mostly a higher one. */
export const samplePriceHistory: Extra = () => `
  with changed as (
    update private.asking_prices
    set asked_at = asked_at + (now() - asked_at) * 0.75
    from public.properties
    left join public.property_moderation as moderation on moderation.property_id = properties.id
    where properties.id = asking_prices.property_id
      and is_sample
      and (is_featured or reference like '%5' or reference like '%0')
    returning asking_prices.*, published_at, is_featured, reference
  )
  insert into private.asking_prices (property_id, listing_type, price, price_period, asked_at)
  select
    property_id,
    listing_type,
    round(price * factor, 3 - length(price::text)),
    price_period,
    published_at + (asked_at - published_at) * lateness
  from changed
  cross join lateral (values
    (0, case when is_featured or reference like '%5' then 1.12 else 0.95 end),
    (0.5, case when is_featured then 1.05 end)
  ) as earlier (lateness, factor)
  where factor is not null
`;
