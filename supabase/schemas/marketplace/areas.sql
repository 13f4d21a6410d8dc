-- The 5,000 newest. Told `= area`, the planner may read the whole country's in order of date instead.
create function private.entries_in(area integer)
returns setof private.search_entries
language sql
stable
as $$
  (select * from private.search_entries where region_id between area and area order by region_id, published_at desc limit 5000)
  union all
  (select * from private.search_entries where city_id between area and area order by city_id, published_at desc limit 5000)
  union all
  (
    select *
    from private.search_entries
    where place_id between area and area and (select kind from public.places where id = area) = 'neighbourhood'
    order by place_id, published_at desc
    limit 5000
  );
$$;

-- What a price is compared with: homes by their bedrooms, up to "6 or more", and land as a plot.
create function private.price_band(category text, bedrooms smallint)
returns text
language sql
immutable
return case when category = 'Land' then 'plot' when category = 'Residential' and bedrooms >= 0 then least(bedrooms, 6)::text end;

-- The prices that count towards an area's figures, among its 5,000 newest listings: each property
-- once, a rent by the month, and land of up to an acre scaled to 70 by 100 feet. A price that is
-- absurd, or is five times off its band's median, is left out. Samples count only among themselves.
create function private.area_prices(area integer, of_samples boolean, of_deal text, of_band text)
returns table (property_id bigint, deal text, band text, price numeric, advance_months smallint)
language sql
stable
as $$
  with asked as materialized (
    select
      entry.property_id,
      deal,
      band,
      case
        when entry.category <> 'Land' then private.like_for_like_price(listing)
        when entry.listing_type = 'For Sale' and land_area between 2400 and 43560 then listing.price * 7000.0 / land_area
      end as price,
      entry.advance_months
    from private.entries_in(area_prices.area) as entry
    cross join lateral (
      select case entry.listing_type when 'For Sale' then 'buy' else 'rent' end, private.price_band(entry.category, entry.bedrooms)
    ) as kind (deal, band)
    join public.properties as listing on listing.id = entry.property_id
    where is_sample = of_samples
      and (deal, band) = (coalesce(of_deal, deal), coalesce(of_band, band))
      and (offer_group is null or not private.is_repeat(entry.property_id))
  ),
  bands as (
    select array_agg(asked) as prices, percentile_cont(0.5) within group (order by price) as median
    from asked
    where price / 100 between case when deal = 'rent' then 50 when band = 'plot' then 3000 else 50000 end
        and case deal when 'rent' then 300000 else 1e9 end
    group by deal, band
  )
  select own.*
  from bands
  cross join unnest(prices) as own (property_id bigint, deal text, band text, price numeric, advance_months smallint)
  where price::float8 between median / 5 and median * 5;
$$;

-- Whoever shows a figure leaves out the bands of fewer than five. One band is far quicker than all.
create function private.area_figures(area integer, of_samples boolean, of_deal text default null, of_band text default null)
returns table (deal text, band text, median bigint, low bigint, high bigint, count bigint, ids bigint[], advances smallint[])
language sql
stable
as $$
  select
    deal, band, round(percentile_cont(0.5) within group (order by price))::bigint,
    round(min(price))::bigint, round(max(price))::bigint, count(*), array_agg(property_id), array_agg(advance_months)
  from private.area_prices(area, of_samples, of_deal, of_band)
  group by deal, band;
$$;

-- `price_trend` repeats this condition, or the planner could not use the index.
create index on public.properties (place_id, updated_at) where status in ('Let', 'Sold');

-- The median of what one band was asking in each of the last twelve months, counting the listings
-- that have since been let or sold.
create function private.price_trend(
  area integer, of_samples boolean, of_deal text, of_band text, usual bigint, on_market bigint[]
)
returns jsonb
language sql
stable
as $$
  with listings as (
    select unnest(on_market) as property_id, 'infinity'::timestamptz as left_at
    union all
    (
      select listing.id, updated_at
      from public.places
      join public.properties as listing on place_id = places.id
      where price_trend.area in (places.id, city_id, region_id)
        and status in ('Let', 'Sold')
        and status = case of_deal when 'buy' then 'Sold' else 'Let' end
        and updated_at > now() - interval '1 year'
        and (is_sample, private.price_band(category, bedrooms)) = (of_samples, of_band)
        and not private.is_hidden_listing(listing.id)
      limit 5000
    )
  ),
  spells as materialized (
    select
      coalesce(-group_id, property_id) as property,
      price / case price_period when 'year' then 12.0 when 'term' then null else 1 end as price,
      asked_at,
      lead(asked_at, 1, left_at) over (partition by property_id order by asked_at, id) as ended_at
    from listings
    join private.asking_prices using (property_id)
    left join private.offers using (property_id)
  )
  select to_jsonb(array(
    select jsonb_build_object(
      'month', month::date, 'median', round(percentile_cont(0.5) within group (order by price)), 'count', count(*)
    )
    from (
      select distinct on (month, property) month, price
      from generate_series(date_trunc('month', now()) - interval '11 months', now(), '1 month') as month
      join spells on asked_at < month + interval '1 month' and ended_at >= month
      where price between usual / 5 and usual * 5
      order by month, property, asked_at desc
    ) as asked
    group by month
    having count(*) >= 5
    order by month
  ));
$$;

-- Of the twelve nearest places of its kind with listings, those where the same band costs less.
create function private.cheaper_places(place public.places, of_samples boolean, of_deal text, of_band text, usual bigint)
returns jsonb
language sql
stable
as $$
  select to_jsonb(array(
    select jsonb_build_object('name', name, 'slug', slug, 'kilometres', round(kilometres), 'median', median, 'count', count)
    from (
      select id, name, slug, kilometres
      from public.places
      cross join private.kilometres_between(latitude, longitude, place.latitude, place.longitude) as kilometres
      where kind = place.kind
        and id <> place.id
        and case when kilometres <= case kind when 'city' then 80 else 15 end
          then (select count(*) = 5 from (select from private.entries_in(id) limit 5) as some_listings)
        end
      order by kilometres
      limit 12
    ) as nearby
    cross join private.area_figures(id, of_samples, of_deal, of_band)
    where count >= 5
      and median < usual
    order by kilometres
    limit 5
  ));
$$;

-- The places directly inside, or the regions, with the most listings first.
create function private.areas_within(place public.places)
returns jsonb
language sql
stable
as $$
  select to_jsonb(array(
    select jsonb_build_object('name', name, 'slug', slug, 'count', private.whole_count(listings, jsonb_build_object('location', slug)))
    from (
      select case place.kind when 'region' then city_id else place_id end as id, count(*) as listings
      from private.sampled_entries()
      where place.id in (place_id, city_id, region_id)
      group by 1
    ) as counted
    join public.places using (id)
    where id <> place.id
    order by listings desc, name
    limit 60
  ));
$$;

create function public.area_page(area text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  place constant public.places := (select places from public.places where slug = lower(area));
  label constant text := (select label from private.place_paths where id = place.id);
  filters constant private.search_filters := private.parse_search_filters(jsonb_build_object('location', place.slug));
  total constant integer := case when place.id is null then 0 else private.count_matches(filters) end;
  of_samples constant boolean := not exists (
    select from private.entries_in(place.id) join public.properties on id = property_id where not is_sample
  );
  details jsonb;
begin
  if total = 0 then
    return jsonb_build_object(
      'found', false, 'title', coalesce('No listings in ' || label, 'Place not found'),
      'description', null, 'image', null, 'jsonLd', null, 'data', null
    );
  end if;

  with figures as materialized (
    select * from private.area_figures(place.id, of_samples)
  )
  select jsonb_build_object(
    'name', case place.kind when 'region' then label else place.name end,
    'slug', place.slug,
    'kind', place.kind,
    'total', total,
    'isSample', of_samples,
    'parents', array(
      select jsonb_build_object('name', path.label, 'slug', slug)
      from public.places
      join private.place_paths as path using (id)
      where id in (place.city_id, place.region_id)
      order by kind desc
    ),
    'position', (
      select jsonb_build_object('latitude', avg(latitude), 'longitude', avg(longitude))
      from public.places
      where case when place.latitude is null then place.id in (city_id, region_id) else id = place.id end
      having count(latitude) > 0
    ),
    'figures', array(select to_jsonb(figures) - '{ids,advances}'::text[] from figures where count >= 5 order by band),
    'advance', (
      select jsonb_build_object('months', mode() within group (order by advance_months), 'count', count(*))
      from figures, unnest(advances) as advance_months
      where deal = 'rent' and advance_months is not null
      having count(*) >= 5
    ),
    -- A deal is followed by its commonest band, so that a change of mix is not taken for one of price.
    'markets', array(
      select jsonb_build_object(
        'deal', deal,
        'band', band,
        'trend', private.price_trend(place.id, of_samples, deal, band, median, ids),
        'cheaper', private.cheaper_places(place, of_samples, deal, band, median)
      )
      from (select distinct on (deal) * from figures where band <> 'plot' and count >= 5 order by deal desc, count desc, band) as commonest
    ),
    'within', private.areas_within(place),
    'latest', private.listing_cards(private.first_ids(filters, total, 3))
  )
  into details;

  return jsonb_build_object(
    'found', true,
    'title', 'Rents and house prices in ' || label,
    'description', format(
      'What homes and land cost in %s, from the asking prices of %s on the market.',
      label,
      case when total > 5000 then 'the 5,000 newest properties' else private.count_in_words(total, 'property', 'properties') end
    ),
    'image', private.preview_image((details #>> '{latest,0,id}')::bigint),
    'jsonLd', private.cards_json_ld(details -> 'latest'),
    'data', details
  );
end;
$$;

-- Page 0 has only the count.
create function public.area_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object('pageCount', 1, 'entries', array(
  select jsonb_build_object('parameters', jsonb_build_object('slug', slug), 'modified', date_trunc('second', max(newest)))
  from (
    select place_id, city_id, region_id, max(published_at) as newest
    from private.search_entries
    where page = 1
    group by 1, 2, 3
  ) as listed
  join public.places on id = any (array[place_id, listed.city_id, listed.region_id])
  group by slug
  order by slug
));

-- For the importer, which doubts a price that is far from these. The shape is UsualPrice[].
create function public.usual_prices(place_ids integer[])
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('placeId', place_id, 'deal', deal, 'band', band, 'median', median)
    from unnest(place_ids[:20]) as place_id
    cross join private.area_figures(place_id, false)
    where count >= 5
  ));
$$;

grant execute on function public.area_page, public.area_sitemap to anon, authenticated, service_role;
grant execute on function public.usual_prices to authenticated, service_role;
