set local check_function_bodies = off;

DROP INDEX "private"."search_entries_city_id_published_at_property_id_comparison__idx";

DROP INDEX "private"."search_entries_place_id_published_at_property_id_comparison_idx";

DROP INDEX "private"."search_entries_region_id_published_at_comparison_price_list_idx";

DROP FUNCTION "private"."area_median"(public.properties);

DROP FUNCTION "private"."area_figures"(integer, boolean);

DROP FUNCTION "private"."area_prices"(integer, boolean);

CREATE OR REPLACE FUNCTION private.area_figures(area integer, of_samples boolean, of_deal text DEFAULT NULL::text, of_band text DEFAULT NULL::text)
 RETURNS TABLE(deal text, band text, median bigint, low bigint, high bigint, count bigint, ids bigint[], advances smallint[])
 LANGUAGE sql
 STABLE
AS $function$
  select
    deal, band, round(percentile_cont(0.5) within group (order by price))::bigint,
    round(min(price))::bigint, round(max(price))::bigint, count(*), array_agg(property_id), array_agg(advance_months)
  from private.area_prices(area, of_samples, of_deal, of_band)
  group by deal, band;
$function$;

CREATE OR REPLACE FUNCTION private.area_median(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (SELECT jsonb_build_object('price', private.like_for_like_price(area_median.listing), 'median', area_figures.median, 'count', area_figures.count) AS jsonb_build_object FROM private.area_figures((area_median.listing).place_id, (area_median.listing).is_sample, CASE (area_median.listing).listing_type WHEN 'For Sale'::text THEN 'buy'::text ELSE 'rent'::text END, private.price_band((area_median.listing).category, (area_median.listing).bedrooms)) area_figures(deal, band, median, low, high, count, ids, advances) WHERE (((area_median.listing).category = 'Residential'::text) AND ((area_median.listing).bedrooms IS NOT NULL) AND ((area_median.listing).price IS NOT NULL) AND (area_figures.count >= 5)));

CREATE OR REPLACE FUNCTION private.area_prices(area integer, of_samples boolean, of_deal text, of_band text)
 RETURNS TABLE(property_id bigint, deal text, band text, price numeric, advance_months smallint)
 LANGUAGE sql
 STABLE
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.cheaper_places(place public.places, of_samples boolean, of_deal text, of_band text, usual bigint)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.entries_in(area integer)
 RETURNS SETOF private.search_entries
 LANGUAGE sql
 STABLE
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.price_trend(area integer, of_samples boolean, of_deal text, of_band text, usual bigint, on_market bigint[])
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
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
$function$;

CREATE INDEX search_entries_city_id_published_at_property_id_comparison__idx ON private.search_entries USING btree (city_id, published_at DESC) INCLUDE (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group, land_area, advance_months);

CREATE INDEX search_entries_place_id_published_at_property_id_comparison_idx ON private.search_entries USING btree (place_id, published_at DESC) INCLUDE (property_id, comparison_price, listing_type, category, bedrooms, offer_group, land_area, advance_months);

CREATE INDEX search_entries_region_id_published_at_property_id_compariso_idx ON private.search_entries USING btree (region_id, published_at DESC) INCLUDE (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group, land_area, advance_months);

CREATE INDEX properties_place_id_updated_at_idx ON public.properties USING btree (place_id, updated_at) WHERE (status = ANY (ARRAY['Let'::text, 'Sold'::text]));

REVOKE ALL ON FUNCTION "private"."area_figures"(integer, boolean, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."area_median"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."area_prices"(integer, boolean, text, text) FROM PUBLIC;
