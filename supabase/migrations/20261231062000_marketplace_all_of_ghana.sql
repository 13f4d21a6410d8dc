set local check_function_bodies = off;

DROP TRIGGER "index_listings_in_place" ON "public"."places";

DROP TRIGGER "index_changed_listing" ON "public"."properties";

DROP TRIGGER "record_asking_price" ON "public"."properties";

DROP INDEX "private"."search_entries_latitude_longitude_x_y_z_property_id_publish_idx";

DROP VIEW "private"."filter_phrases";

DROP FUNCTION "private"."describe_search_filters"(private.search_filters);

DROP FUNCTION "private"."find_place"(text);

DROP FUNCTION "private"."listing_cards"(bigint[]);

DROP FUNCTION "private"."listing_whereabouts"(public.properties);

DROP FUNCTION "private"."moderated_listing"(public.properties);

DROP FUNCTION "private"."own_listing_card"(public.properties);

DROP FUNCTION "private"."listing_card"(public.properties);

DROP FUNCTION "private"."parse_centre"(text);

DROP FUNCTION "private"."place_in_words"(text[]);

DROP FUNCTION "private"."place_named_in"(tsquery);

DROP FUNCTION "private"."search_choices"();

DROP FUNCTION "private"."search_cities"();

DROP FUNCTION "private"."search_place_id"(public.properties);

DROP FUNCTION "private"."search_title"(private.search_filters);

DROP FUNCTION "private"."searchable_text"(public.properties, private.place_paths);

DROP VIEW "private"."place_paths";

DROP FUNCTION "private"."words_mean_place"(public.properties, private.place_names);

DROP VIEW "private"."place_names";

ALTER TABLE "private"."property_types" DROP COLUMN "spellings";

CREATE SEQUENCE "private"."offer_groups" AS bigint INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1 NO CYCLE;

CREATE TABLE "private"."facets" ("parameter" text NOT NULL, "value" text NOT NULL, "label" text NOT NULL, "sort_order" smallint NOT NULL, CONSTRAINT "facets_pkey" PRIMARY KEY (parameter, value));

ALTER TABLE "private"."facets" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."landmarks" ("slug" text NOT NULL, "name" text NOT NULL, "phrases" text[] NOT NULL, "latitude" double precision NOT NULL, "longitude" double precision NOT NULL, CONSTRAINT "landmarks_pkey" PRIMARY KEY (slug));

ALTER TABLE "private"."landmarks" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."match_disputes" ("property_id" bigint NOT NULL, "other_ids" bigint[] NOT NULL, "reason" text, CONSTRAINT "match_disputes_pkey" PRIMARY KEY (property_id));

ALTER TABLE "private"."match_disputes" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."offers" ("property_id" bigint NOT NULL, "group_id" bigint NOT NULL, "is_confirmed" boolean NOT NULL DEFAULT false, CONSTRAINT "offers_pkey" PRIMARY KEY (property_id));

ALTER TABLE "private"."offers" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."photo_hashes" ("photo_id" bigint NOT NULL, "property_id" bigint NOT NULL, "hashes" bit(144)[], "keys" integer[], CONSTRAINT "photo_hashes_pkey" PRIMARY KEY (photo_id));

ALTER TABLE "private"."photo_hashes" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."place_names" ("phrase" text NOT NULL, "place_id" integer NOT NULL, CONSTRAINT "place_names_pkey" PRIMARY KEY (phrase, place_id));

ALTER TABLE "private"."place_names" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."separations" ("property_id" bigint NOT NULL, "other_id" bigint NOT NULL, CONSTRAINT "separations_pkey" PRIMARY KEY (property_id, other_id));

ALTER TABLE "private"."separations" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."shared_photos" ("photo_id" bigint NOT NULL, "other_photo_id" bigint NOT NULL, "property_id" bigint NOT NULL, "other_id" bigint NOT NULL, CONSTRAINT "shared_photos_pkey" PRIMARY KEY (photo_id, other_photo_id));

ALTER TABLE "private"."shared_photos" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."vocabulary" ("phrase" text NOT NULL, "parameter" text NOT NULL, "value" text NOT NULL, CONSTRAINT "vocabulary_pkey" PRIMARY KEY (phrase, parameter));

ALTER TABLE "private"."vocabulary" ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."asking_prices" ADD COLUMN "is_pegged" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."search_entries" ADD COLUMN "is_pinned" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."search_entries" ADD COLUMN "facets" text[] NOT NULL DEFAULT '{}'::text[];

ALTER TABLE "private"."search_entries" ADD COLUMN "land_area" integer;

ALTER TABLE "private"."search_entries" ADD COLUMN "advance_months" smallint;

ALTER TABLE "private"."search_entries" ADD COLUMN "reference" text;

ALTER TABLE "public"."places" ADD COLUMN "is_broad" boolean NOT NULL DEFAULT false;

ALTER TABLE "public"."properties" ADD COLUMN "dollar_price" bigint;

ALTER TABLE "public"."properties" ADD COLUMN "plot_size" text;

ALTER TABLE "public"."properties" ADD COLUMN "is_from_owner" boolean;

ALTER TABLE "public"."reports" ADD COLUMN "is_automatic" boolean NOT NULL DEFAULT false;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "centre_landmark" text CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "currency" text CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "excluded_place_id" integer CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "facets" text[] CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "is_loose" boolean CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "max_advance" integer CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "max_area" integer CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "min_area" integer CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "place_ids" integer[] CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "plot" text CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "reference" text CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "repeat_ids" bigint[] CASCADE;

CREATE OR REPLACE FUNCTION private.address_words(address text)
 RETURNS text[]
 LANGUAGE sql
 STABLE
RETURN (string_to_array((SELECT string_agg((part.part || CASE WHEN (EXISTS (SELECT FROM private.place_names WHERE (place_names.phrase = (part.part || ' region'::text)))) THEN ' region'::text ELSE ''::text END), ' , '::text ORDER BY parts.at) AS string_agg FROM (regexp_split_to_table("left"(address_words.address, 400), '[,;()|]| - '::text) WITH ORDINALITY parts(typed, at) CROSS JOIN LATERAL private.fold(parts.typed) part(part)) WHERE (part.part <> ''::text)), ' '::text))[:40];

CREATE OR REPLACE FUNCTION private.area_figures(area integer, of_samples boolean)
 RETURNS TABLE(deal text, band text, median bigint, low bigint, high bigint, count bigint, ids bigint[], advances smallint[])
 LANGUAGE sql
 STABLE
AS $function$
  select
    deal, band, round(percentile_cont(0.5) within group (order by price))::bigint,
    round(min(price))::bigint, round(max(price))::bigint, count(*), array_agg(property_id), array_agg(advance_months)
  from private.area_prices(area, of_samples)
  group by deal, band;
$function$;

CREATE OR REPLACE FUNCTION private.area_prices(area integer, of_samples boolean)
 RETURNS TABLE(property_id bigint, deal text, band text, price numeric, advance_months smallint)
 LANGUAGE sql
 STABLE
AS $function$
  with asked as materialized (
    select
      entry.property_id,
      case entry.listing_type when 'For Sale' then 'buy' else 'rent' end as deal,
      private.price_band(entry.category, entry.bedrooms) as band,
      case
        when entry.category <> 'Land' then private.like_for_like_price(listing)
        when entry.listing_type = 'For Sale' and land_area between 2400 and 43560 then listing.price * 7000.0 / land_area
      end as price,
      entry.advance_months
    from (select * from private.entries_in(area_prices.area) order by published_at desc limit 5000) as entry
    join public.properties as listing on listing.id = entry.property_id
    where is_sample = of_samples
      and (entry.property_id not in (select property_id from private.offers) or not private.is_repeat(entry.property_id))
  ),
  bands as (
    select array_agg(asked) as prices, percentile_cont(0.5) within group (order by price) as median
    from asked
    where band is not null
      and price / 100 between case when deal = 'rent' then 50 when band = 'plot' then 3000 else 50000 end
        and case deal when 'rent' then 300000 else 1e9 end
    group by deal, band
  )
  select own.*
  from bands
  cross join unnest(prices) as own (property_id bigint, deal text, band text, price numeric, advance_months smallint)
  where price::float8 between median / 5 and median * 5;
$function$;

CREATE OR REPLACE FUNCTION private.areas_within(place public.places)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select to_jsonb(array(
    select jsonb_build_object('name', name, 'slug', slug, 'count', listings)
    from (
      select case place.kind when 'region' then city_id else place_id end as id, count(*) as listings
      from private.entries_in(place.id)
      group by 1
    ) as counted
    join public.places using (id)
    where id <> place.id
    order by listings desc, name
    limit 60
  ));
$function$;

CREATE OR REPLACE FUNCTION private.busiest_cities()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', city.name, 'slug', city.slug, 'region', region.name, 'count', counted.listings, 'imageUrl', (SELECT properties.image_url FROM (private.search_entries entry JOIN public.properties ON ((properties.id = entry.property_id))) WHERE ((entry.city_id = city.id) AND (properties.image_url IS NOT NULL)) ORDER BY entry.published_at DESC LIMIT 1)) AS jsonb_build_object FROM (((SELECT search_entries.city_id, count(*) AS listings FROM private.search_entries GROUP BY search_entries.city_id) counted JOIN public.places city ON ((city.id = counted.city_id))) JOIN public.places region ON ((region.id = city.region_id))) ORDER BY counted.listings DESC, city.name LIMIT 12);

CREATE OR REPLACE FUNCTION private.centre_of(filters private.search_filters)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN COALESCE((SELECT jsonb_build_object('name', places.name, 'slug', places.slug) AS jsonb_build_object FROM public.places WHERE (places.id = (centre_of.filters).centre_place_id)), (SELECT jsonb_build_object('name', landmarks.name, 'slug', landmarks.slug) AS jsonb_build_object FROM private.landmarks WHERE (landmarks.slug = (centre_of.filters).centre_landmark)));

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
    cross join private.area_figures(id, of_samples)
    where (deal, band) = (of_deal, of_band)
      and count >= 5
      and median < usual
    order by kilometres
    limit 5
  ));
$function$;

CREATE OR REPLACE FUNCTION private.convert_dollar_price()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.convert_remaining_prices()
 RETURNS void
 LANGUAGE sql
AS $function$
  update public.exchange_rates set rate_date = rate_date where false;
$function$;

CREATE OR REPLACE FUNCTION private.count_matches(filters private.search_filters)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_seqscan TO 'on'
AS $function$
declare
  repeats constant integer := coalesce(cardinality(filters.repeat_ids), 0);
begin
  -- Most indexes lack the id, so leaving the repeats out would read every row.
  filters.repeat_ids := null;
  -- For a common word the planner would search every listing's text, which is slower than the index.
  if filters.all_words is not null then
    perform set_config('enable_seqscan', 'off', true);
  end if;

  return (select count(*) - repeats from private.matching_entries(filters));
end;
$function$;

CREATE OR REPLACE FUNCTION private.currency_in(words text)
 RETURNS TABLE(code text, marks text)
 LANGUAGE sql
 IMMUTABLE
AS $function$
  select min(code), min(marks)
  from (values
    ('USD', '(?<![a-z])(?:usd? ?\$|usd|(?:us )?dollars?)(?![a-z])|\$'),
    ('GBP', '(?<![a-z])(?:gbp|pounds?)(?![a-z])|£'),
    ('EUR', '(?<![a-z])(?:eur|euros?)(?![a-z])|€')
  ) as currencies (code, marks)
  where words ~* marks
  having count(*) = 1;
$function$;

CREATE OR REPLACE FUNCTION private.describe_facets(wanted text[])
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN to_jsonb(ARRAY(SELECT jsonb_build_object('parameter', facets.parameter, 'value', facets.value, 'label', facets.label) AS jsonb_build_object FROM private.facets WHERE ((describe_facets.wanted IS NULL) OR (facets.value = ANY (describe_facets.wanted))) ORDER BY facets.sort_order));

CREATE OR REPLACE FUNCTION private.describe_search_filters(filters private.search_filters)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select jsonb_build_object(
      'typed', filters.typed,
      'reading', filters.reading,
      'search', filters.search,
      'type', filters.type,
      'isLoose', filters.is_loose is true,
      'location', (
        select jsonb_build_object(
          'name', string_agg(name, ' or ' order by turn),
          'slug', string_agg(slug, ',' order by turn),
          'kind', filters.place_kind
        )
        from unnest(coalesce(filters.place_ids, array[filters.place_id])) with ordinality as asked (id, turn)
        join public.places using (id)
        having count(*) > 0
      ),
      'except', (select name from public.places where id = filters.excluded_place_id),
      'currency', filters.currency,
      'rate', (
        select rate
        from jsonb_array_elements(private.stated_exchange_rates()) as rate
        where rate ->> 'currency' = filters.currency
      ),
      'facets', private.describe_facets(coalesce(filters.facets, '{}')),
      'plot', filters.plot,
      'maxAdvance', filters.max_advance,
      'minPrice', filters.min_price,
      'maxPrice', filters.max_price,
      'maxCash', filters.max_cash,
      'propertyType', (
        select jsonb_build_object('name', name, 'slug', slug)
        from private.property_types
        where slug = filters.property_type
      ),
      'minBeds', filters.min_beds,
      'maxBeds', filters.max_beds,
      'minBaths', filters.min_baths,
      'maxBaths', filters.max_baths,
      'furnishing', filters.furnishing,
      'near', case when filters.latitude is not null then jsonb_build_object(
        'latitude', filters.latitude,
        'longitude', filters.longitude,
        'place', private.centre_of(filters)
      ) end,
      'radius', filters.radius,
      'amenities', to_jsonb(array(
        select jsonb_build_object('name', name, 'slug', slug)
        from public.amenities
        where id = any (filters.amenity_ids)
        order by id
      )),
      'agent', case when filters.agent_id is not null then jsonb_build_object(
        'id', filters.agent_id,
        'name', (select name from private.published_agents where id = filters.agent_id)
      ) end,
      'bounds', nullif(concat_ws(',', filters.west, filters.south, filters.east, filters.north), ''),
      'sort', filters.sort
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.dollars_in_pesewas(cents bigint)
 RETURNS bigint
 LANGUAGE sql
 STABLE
RETURN (SELECT (LEAST(GREATEST(round(((dollars_in_pesewas.cents)::numeric * exchange_rates.cedis_per_unit)), (1)::numeric), '10000000000000'::numeric))::bigint AS "least" FROM public.exchange_rates WHERE (exchange_rates.currency = 'USD'::text));

CREATE OR REPLACE FUNCTION private.entries_in(area integer)
 RETURNS SETOF private.search_entries
 LANGUAGE sql
 STABLE
AS $function$
  select * from private.search_entries where place_id = area or city_id = area or region_id = area;
$function$;

CREATE OR REPLACE FUNCTION private.facets_of(listing public.properties)
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN array_remove((ARRAY[CASE WHEN ((listing).viewing_fee = 0) THEN 'no-viewing-fee'::text ELSE NULL::text END, CASE WHEN (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent) = (0)::numeric) THEN 'no-commission'::text ELSE NULL::text END, CASE WHEN COALESCE((listing).is_from_owner, (((listing).agent_id IS NULL) AND (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent, (0)::numeric) = (0)::numeric))) THEN 'owner'::text ELSE NULL::text END, lower((listing).tenure)] || ARRAY(SELECT replace(lower(unnest((listing).land_documents)), ' '::text, '-'::text) AS replace)), NULL::text);

CREATE OR REPLACE FUNCTION private.file_place_names()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from private.place_names where place_id = new.id;
  insert into private.place_names (phrase, place_id) select private.phrases_of(new), new.id;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.filters_named_in(words text[])
 RETURNS TABLE(parameter text, value text, span int4range)
 LANGUAGE sql
 STABLE
AS $function$
  with named as (
    select parameter, value, span
    from private.word_runs(words)
    join private.filter_phrases using (phrase)
  ),
  whole as (
    select *, first_value(value) over (partition by parameter order by value = 'room', span) as chosen
    from named
    where not exists (select from named as longer where longer.span @> named.span and longer.span <> named.span)
  )
  select parameter, value, span
  from whole
  where value = chosen
    or parameter in ('documents', 'terms');
$function$;

CREATE OR REPLACE FUNCTION private.find_place(name_or_slug text)
 RETURNS public.places
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select places
    from private.fold(name_or_slug) as wanted
    join public.places on id = any (array(
      select id from public.places where slug = replace(wanted, ' ', '-')
      union all
      select place_id from private.place_names where phrase in (wanted, wanted || ' region')
    ))
    order by slug = replace(wanted, ' ', '-') desc, id
    limit 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.find_places(typed text)
 RETURNS SETOF public.places
 LANGUAGE sql
 STABLE
AS $function$
  with listed as materialized (
    select place.*, turn
    from unnest((string_to_array(typed, ','))[:6]) with ordinality as parts (part, turn)
    cross join private.find_place(part) as place
  )
  select places.*
  from listed
  join public.places using (id)
  where not exists (select from listed as narrower where listed.id in (narrower.city_id, narrower.region_id))
  group by places.id
  order by min(turn);
$function$;

CREATE OR REPLACE FUNCTION private.find_property_types(category text, subcategory text, title text)
 RETURNS text[]
 LANGUAGE sql
 STABLE
AS $function$
  select coalesce(
    (
      select array_remove(array[slug, broader_slug], null)
        || case when slug <> 'hostel' and words like '% hostel%' then array['hostel'] end
      from private.vocabulary
      join private.property_types on parameter = 'propertyType' and slug = value
      cross join least(
        nullif(strpos(words, ' ' || phrase || ' '), 0), nullif(strpos(words, ' ' || phrase || 's '), 0)
      ) as found_at
      where found_at > 0
        and (slug = 'land') = (category = 'Land')
        and (phrase <> 'store' or category = 'Commercial')
      order by found_at
      limit 1
    ),
    case when category = 'Residential' and words ~ ' homes? ' then array['house'] end,
    case when category = 'Residential' and words ~ '^ residential (\w+ )?rooms? ' and words !~ ' (living|[2-9]) room' then array['room'] end
  )
  from concat(' ', private.fold(concat_ws(' ', category, subcategory, title)), ' ') as words;
$function$;

CREATE OR REPLACE FUNCTION private.follow_dollar_rate()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.follows_nearness(words text[], at integer)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN (array_to_string((words)[:(at - 1)], ' '::text) ~ '\m(near|around|opposite|opp|behind|off|after|outside|to|from)\M[^,]*$'::text);

CREATE OR REPLACE FUNCTION private.has_match(filters private.search_filters, words tsquery)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_seqscan TO 'off'
AS $function$
begin
  filters.all_words := words;
  return exists (select from private.matching_entries(filters));
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_facets()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update private.search_entries
  set facets = private.facets_of(new)
  where property_id = new.id;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_listing(listing_id bigint)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  listing public.properties;
  place private.place_paths;
begin
  delete from private.search_entries
  where property_id = listing_id;

  select * into listing
  from public.properties
  where id = listing_id
    and status in ('Available', 'Under Offer')
    and private.freshness(status, is_sample, confirmed_at) <> 'overdue'
    and not private.is_hidden_listing(id);

  if not found then
    return;
  end if;

  select * into place
  from private.place_paths
  where id = (select private.search_place_id(listing));

  with sections as (
    select *
    from private.searchable_text(listing, place)
  ),
  new_words as (
    insert into private.search_words (word)
    select distinct word
    from sections
    cross join string_to_table(sections.words, ' ') as word
    where word ~ '^[a-z]{3,30}$'
    order by word
    on conflict do nothing
  )
  insert into private.search_entries (
    property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id,
    listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document,
    latitude, longitude, location_geog, x, y, z, is_pinned, facets, land_area, advance_months, reference
  )
  select
    listing.id,
    listing.published_at,
    coalesce(listing.monthly_price, listing.price),
    listing.cash_to_move_in,
    place.id,
    place.city_id,
    place.region_id,
    listing.listing_type,
    listing.category,
    private.find_property_types(listing.category, listing.subcategory, listing.title),
    listing.bedrooms,
    listing.bathrooms,
    lower(listing.furnishing),
    private.find_amenities(listing.amenities),
    (select private.join_documents(setweight(to_tsvector('english', words), weight)) from sections),
    north,
    east,
    listing.location_geog,
    x,
    y,
    z,
    listing.latitude is not null,
    private.facets_of(listing),
    private.land_area(listing),
    listing.advance_months,
    replace(private.fold(listing.reference), ' ', '')
  from private.position_of(listing, place.id)
  cross join private.earth_point(north, east);
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_listings_naming_place()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  phrases constant text[] := array(select phrase from private.place_names where place_id = new.id);
begin
  perform private.index_listing(listing.id)
  from public.properties as listing
  join private.search_entries as entry on entry.property_id = listing.id
  where listing.location is not null
    and (
      (new.id is null and entry.place_id = old.id)
      or exists (
        select
        from private.fold(listing.location) as folded
        cross join unnest(phrases) as phrase
        where strpos(' ' || folded || ' ', ' ' || phrase || ' ') > 0
      )
    );
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_repeat(listing_id bigint, beside bigint DEFAULT NULL::bigint)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM (((private.offers own JOIN private.offers other USING (group_id)) JOIN private.search_entries own_entry ON ((own_entry.property_id = own.property_id))) JOIN private.search_entries entry ON ((entry.property_id = other.property_id))) WHERE ((own.property_id = is_repeat.listing_id) AND ((other.property_id = is_repeat.beside) OR (ROW(COALESCE((entry.comparison_price)::numeric, '1000000000000000'::numeric), entry.property_id) < ROW(COALESCE((own_entry.comparison_price)::numeric, '1000000000000000'::numeric), is_repeat.listing_id))))));

CREATE OR REPLACE FUNCTION private.is_same_picture(one bit[], other bit[])
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN ((EXISTS (SELECT FROM unnest(is_same_picture.one) hash(hash) WHERE (bit_count((hash.hash # (is_same_picture.other)[1])) <= 34))) OR (EXISTS (SELECT FROM unnest(is_same_picture.other) hash(hash) WHERE (bit_count((hash.hash # (is_same_picture.one)[1])) <= 34))));

CREATE OR REPLACE FUNCTION private.is_unit(listing public.properties)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (((listing).category <> 'Land'::text) AND ((private.find_property_types((listing).category, (listing).subcategory, (listing).title) && '{house,warehouse}'::text[]) IS NOT TRUE));

CREATE OR REPLACE FUNCTION private.join_offers(listing_id bigint, other_id bigint, confirms boolean DEFAULT false)
 RETURNS void
 LANGUAGE sql
AS $function$
  insert into private.offers as offer (property_id, group_id, is_confirmed)
  select distinct id, joined.group_id, confirms and id in (listing_id, other_id)
  from unnest(private.offer_ids(listing_id) || private.offer_ids(other_id)) as id
  cross join (select nextval('private.offer_groups') offset 0) as joined (group_id)
  on conflict (property_id) do update
  set group_id = excluded.group_id, is_confirmed = offer.is_confirmed or excluded.is_confirmed;
$function$;

CREATE OR REPLACE FUNCTION private.kilometres_between(north double precision, east double precision, other_north double precision, other_east double precision)
 RETURNS double precision
 LANGUAGE sql
 IMMUTABLE
RETURN ((111)::double precision * sqrt((((north - other_north) ^ (2)::double precision) + ((east - other_east) ^ (2)::double precision))));

CREATE OR REPLACE FUNCTION private.likeness_of(listing public.properties)
 RETURNS private.likeness
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  -- Without a location, the title is what says where it is. Any mention counts, unlike in search.
  words constant text := ' ' || private.fold(coalesce(listing.location, listing.title)) || ' ';
  named_place constant integer := (
    select id
    from private.place_names
    join public.places on id = place_id
    where (listing.place_id is null or listing.place_id in (city_id, region_id))
      and strpos(words, ' ' || phrase || ' ') > 0
    order by kind = 'neighbourhood' desc, kind = 'city' desc, length(phrase) desc, id
    limit 1
  );
begin
  return row(
    nullif(private.fold(listing.reference), ''),
    left(private.fold(listing.title), 255),
    private.distinct_words(listing.title),
    private.distinct_words(regexp_replace(listing.title, '(\d+)', ' \1 ', 'g'), '^(\d+|.)$'),
    private.distinct_words(listing.description),
    private.distinct_words(listing.location),
    (
      select array_remove(array[id, city_id, region_id], null)
      from private.place_paths
      where id = coalesce(named_place, listing.place_id)
    ),
    listing.listing_type,
    listing.category,
    private.find_property_types(listing.category, listing.subcategory, listing.title),
    listing.bedrooms,
    listing.bathrooms,
    coalesce(listing.area, listing.plot_width * listing.plot_length),
    coalesce(listing.monthly_price, listing.price),
    listing.latitude,
    listing.longitude
  )::private.likeness;
end;
$function$;

CREATE OR REPLACE FUNCTION private.listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select jsonb_build_object(
      'id', listing.id,
      'title', listing.title,
      'location', coalesce(
        listing.location,
        (select label from private.place_paths where id = listing.place_id)
      ),
      'listingType', listing.listing_type,
      'category', listing.category,
      'subcategory', listing.subcategory,
      'status', listing.status,
      'price', listing.price,
      'priceType', listing.price_type,
      'pricePeriod', listing.price_period,
      'monthlyPrice', listing.monthly_price,
      'cashToMoveIn', listing.cash_to_move_in,
      'terms', private.listing_terms(listing) -> 'terms',
      'bedrooms', listing.bedrooms,
      'bathrooms', listing.bathrooms,
      'area', coalesce(
        listing.area,
        case listing.category when 'Land' then listing.plot_width * listing.plot_length end
      ),
      'plot', case
        when listing.plot_width is not null
        then jsonb_build_object('width', listing.plot_width, 'length', listing.plot_length)
      end,
      'plotSize', listing.plot_size,
      'offers', private.offer_summary(listing.id),
      'image', (
        select jsonb_build_object('url', listing.image_url, 'alt', coalesce(alt, listing.title))
        from public.property_photos
        where property_id = listing.id
        order by sort_order
        limit 1
      ),
      'photoCount', (select count(*) from public.property_photos where property_id = listing.id),
      'hasTour', exists (select from public.property_panoramas where property_id = listing.id)
        or exists (select from public.property_videos where property_id = listing.id),
      'isFeatured', exists (
        select from public.property_moderation where property_id = listing.id and is_featured
      ),
      'hasVerifiedAgent', exists (
        select from private.published_agents where id = listing.agent_id and is_verified
      ),
      'isSample', listing.is_sample,
      'publishedAt', listing.published_at
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.listing_cards(listing_ids bigint[])
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select coalesce(jsonb_agg(private.listing_card(properties) order by wanted.ordinality), '[]')
    from unnest(listing_ids) with ordinality as wanted (id)
    join public.properties using (id)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.listing_claims(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'title', jsonb_build_array(private.fold(listing.title)),
    'description', jsonb_build_array(private.fold(listing.description)),
    'details', array(
      select name || ' ' || value
      from jsonb_each_text(to_jsonb(listing)) as columns (name, value)
      where name in (
        'subcategory', 'bedrooms', 'bathrooms', 'area', 'furnishing', 'plot_width', 'plot_length',
        'plot_size', 'tenure', 'tenure_years_left', 'grantor'
      )
      union all
      select private.fold(unnest(listing.amenities || listing.land_documents))
    ),
    'deal', jsonb_build_array(
      listing.listing_type, listing.category, listing.price_period, listing.lease_term_months
    ),
    'place', jsonb_build_array(listing.place_id, private.fold(listing.location)) || to_jsonb(array(
      select unnest(array[floor(latitude / 0.004) || ' ' || floor(longitude / 0.004), digital_address])
      from public.property_positions
      where property_id = listing.id
    )),
    -- The tag changes with the bytes, so another file under the same name is another picture.
    'pictures', array(
      select unnest(array[path, path || ' ' || (metadata ->> 'eTag'), private.fold(caption)])
      from private.listing_pictures
      left join storage.objects on (bucket_id, name) = (bucket, path)
      where property_id = listing.id
    ),
    'videos', array(
      select unnest(array[url, private.fold(title)])
      from public.property_videos
      where property_id = listing.id
    ),
    'contact', array(
      select unnest(array[private.fold(name), phone, whatsapp, email])
      from public.property_contacts
      where property_id = listing.id
    )
  );
$function$;

CREATE OR REPLACE FUNCTION private.listing_fields()
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN '{reference,title,description,listing_type,category,subcategory,bedrooms,bathrooms,area,furnishing,amenities,place_id,location,price,price_type,price_period,vat_included,lease_term_months,advance_months,deposit,deposit_months,deposit_percent,commission,commission_months,commission_percent,viewing_fee,plot_width,plot_length,tenure,tenure_years_left,grantor,land_documents,service_charge,service_charge_in_advance,dollar_price,plot_size,is_from_owner}'::text[];

CREATE OR REPLACE FUNCTION private.listing_terms(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'terms', jsonb_build_object(
      'leaseTermMonths', listing.lease_term_months,
      'advanceMonths', listing.advance_months,
      'advance', private.advance_due(listing.price, listing.price_period, listing.advance_months),
      'deposit', listing.deposit,
      'depositShare', private.fee_share(listing.deposit_months, listing.deposit_percent),
      'commission', listing.commission,
      'commissionShare', private.fee_share(listing.commission_months, listing.commission_percent),
      'viewingFee', listing.viewing_fee,
      'serviceCharge', listing.service_charge,
      'serviceChargeDue', private.service_charge_due(
        listing.service_charge,
        listing.service_charge_in_advance,
        case listing.price_period when 'term' then listing.lease_term_months else listing.advance_months end
      ),
      'vatIncluded', listing.vat_included,
      'dollarPrice', listing.dollar_price,
      'isFromOwner', listing.is_from_owner
    ),
    'land', case listing.category
      when 'Land' then jsonb_build_object(
        'tenure', listing.tenure,
        'yearsLeft', listing.tenure_years_left,
        'grantor', listing.grantor,
        'documents', listing.land_documents
      )
    end
  );
$function$;

CREATE OR REPLACE FUNCTION private.listing_whereabouts(listing public.properties)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select jsonb_build_object(
      'neighbourhood', (
        select jsonb_build_object('name', name, 'slug', slug)
        from public.places
        where id = listing.place_id
          and kind = 'neighbourhood'
      ),
      'city', (
        select jsonb_build_object('name', name, 'slug', slug)
        from public.places
        where id = (select city_id from private.place_paths where id = listing.place_id)
      ),
      'region', (select region from private.place_paths where id = listing.place_id),
      'position', (
        select jsonb_build_object(
          'latitude', listing.latitude,
          'longitude', listing.longitude,
          'isExact', publish_exact,
          'digitalAddress', case when publish_exact then digital_address end
        )
        from public.property_positions
        where property_id = listing.id
      )
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.loosened(filters private.search_filters, query jsonb)
 RETURNS private.search_filters
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  typed_alone constant private.search_filters := private.parse_parameters(filters.reading);
  asks_for_more constant boolean := exists (
    select from jsonb_each_text(query - '{search,page,sort,view}'::text[]) where value <> ''
  );
begin
  if numnode(filters.all_words) = 0 and numnode(filters.any_word) > 0 then
    filters.all_words := case when not asks_for_more then filters.any_word end;
    return filters;
  elsif filters.typed ~ '["“”]'
    or (not asks_for_more and filters.all_words = filters.any_word)
    or private.has_match(typed_alone, filters.all_words)
  then
    return filters;
  end if;

  if filters.all_words <> filters.any_word and private.has_match(typed_alone, filters.any_word) then
    filters.all_words := filters.any_word;
    filters.is_loose := true;
  elsif asks_for_more then
    filters.all_words := null;
    filters.is_loose := true;
  end if;

  return filters;
end;
$function$;

CREATE OR REPLACE FUNCTION private.main_cities()
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN '{accra,tema,kumasi,takoradi,cape-coast,tamale}'::text[];

CREATE OR REPLACE FUNCTION private.match_changed_listing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.match_listing(case tg_op when 'DELETE' then (to_jsonb(old) ->> 'property_id')::bigint else new.id end);
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.match_listing(listing_id bigint)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  listing public.properties;
  other public.properties;
begin
  if not exists (select from private.shared_photos where property_id = listing_id)
    and not exists (select from private.offers where property_id = listing_id)
  then
    return;
  end if;

  perform pg_advisory_xact_lock(hashtext('offers'));
  select * into listing from public.properties where id = listing_id;

  delete from private.offers as own
  where property_id = listing_id
    and not exists (
      select
      from private.offers
      join public.properties on id = property_id
      where group_id = own.group_id
        and id <> listing_id
        and case
          when own.is_confirmed then (listing_type = 'For Sale') = (listing.listing_type = 'For Sale')
          else private.is_same_property(listing, properties)
        end
    );

  for other in
    select *
    from public.properties
    where id in (select other_id from private.shared_photos where property_id = listing_id limit 400)
      and published_at is not null
      and listing.published_at is not null
    order by id
    limit 20
  loop
    perform private.report_reused_photos(listing, other);

    if private.is_same_property(listing, other) and not exists (
      select
      from public.properties as own, public.properties as theirs
      where own.id = any (private.offer_ids(listing_id))
        and theirs.id = any (private.offer_ids(other.id))
        and (
          own.id = theirs.id
          or private.are_different_properties(own, theirs)
          or exists (select from private.separations where (property_id, other_id) in ((own.id, theirs.id), (theirs.id, own.id)))
        )
    ) then
      perform private.join_offers(listing_id, other.id);
    end if;
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.match_place(address text, north double precision DEFAULT NULL::double precision, east double precision DEFAULT NULL::double precision, OUT place_id integer, OUT is_certain boolean, OUT is_whole boolean, OUT suggestions integer[])
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  words constant text[] := private.address_words(address);
begin
  with meant as materialized (
    select * from private.places_meant(words, north, east) with ordinality
  ),
  best as (
    select * from meant where ordinality = 1
  ),
  unnamed as (
    select word, at::integer
    from unnest(words) with ordinality as typed (word, at)
    where word not in (',', 'in', 'at', 'the', 'ghana', 'region')
      and not exists (select from meant where span @> at::integer and (is_exact or ordinality = 1))
  ),
  -- What is left without streets, landmarks and the words that every place has.
  unknown as (
    select at
    from unnamed
    where word !~ '^(\d+|on|along|area|main|estates?|residential|junction|barrier|roundabout|police|station|bus|stop|school|market|mall|town|township|house|hse|plot|no)$'
      and not private.follows_nearness(words, at + 1)
      and array_to_string(words[at:], ' ') !~ '^[^,]*\m(street|st|road|rd|avenue|ave|close|lane|crescent|drive)\M'
  ),
  verdict as (
    select
      (place).id,
      fits
      and (is_at_pin or not is_aside)
      and (is_exact or is_held or is_at_pin)
      and not exists (
        select
        from meant as rival
        where rival.span = best.span
          and rival.ordinality > 1
          and (rival.fits, rival.is_exact, rival.is_held, rival.is_at_pin) = (true, best.is_exact, best.is_held, best.is_at_pin)
          and ((rival.place).kind = 'region') = ((best.place).kind = 'region')
      )
      and not exists (
        select from unnamed where at in (lower(span) - 1, upper(span)) and private.renames_place(word)
      )
      and not exists (
        select
        from unknown
        where (place).kind <> 'neighbourhood'
          -- A later part of the address may be a town that the list lacks.
          or not (is_at_pin or is_held or ((place).is_broad and ',' <> all (words[upper(span):at])))
      ) as is_certain
    from best
  ),
  stated as (
    select *
    from meant
    where (place).kind <> 'neighbourhood'
      and is_exact
      and not is_aside
      and not exists (select from meant as rival where rival.span = meant.span and rival.fits >= meant.fits and rival.ordinality <> meant.ordinality)
      and not exists (select from unnamed where at in (lower(span) - 1, upper(span)) and private.renames_place(word))
  )
  select
    case when verdict.is_certain then verdict.id else (
      select (place).id
      from stated
      where not exists (select from stated as other where not private.places_agree(stated.place, other.place))
      order by ordinality
      limit 1
    ) end,
    verdict.is_certain is true,
    verdict.is_certain is true
      and not exists (select from unnamed)
      and (select count(distinct span) <= 1 from meant where (place).kind = 'neighbourhood')
      and not exists (select from meant where is_aside),
    array(select (place).id from meant group by 1 order by min(ordinality) limit 8)
  into place_id, is_certain, is_whole, suggestions
  from (select) as always
  left join verdict on true;

  if suggestions = '{}' and north is not null then
    suggestions := array(
      select id
      from public.places
      cross join private.kilometres_between(latitude, longitude, north, east) as kilometres
      where kilometres < 5
      order by kilometres
      limit 3
    );
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.matching_entries(filters private.search_filters)
 RETURNS SETOF private.search_entries
 LANGUAGE sql
 STABLE
AS $function$
  select *
  from private.search_entries
  where (filters.all_words is null or document @@ filters.all_words)
    and case filters.type
      when 'buy' then listing_type = 'For Sale'
      when 'rent' then listing_type = 'For Rent'
        or (private.takes_any_letting(filters) and listing_type = 'For Lease')
      when 'lease' then listing_type = 'For Lease'
        or (private.takes_any_letting(filters) and listing_type = 'For Rent' and category <> 'Residential')
      when 'land' then category = 'Land'
      else true
    end
    and case
      when filters.place_ids is not null then place_id = any (filters.place_ids)
        or city_id = any (filters.place_ids)
        or region_id = any (filters.place_ids)
      when filters.place_kind = 'neighbourhood' then place_id = filters.place_id
      when filters.place_kind = 'city' then city_id = filters.place_id
      when filters.place_kind = 'region' then region_id = filters.place_id
      else true
    end
    and (filters.excluded_place_id is null or (filters.excluded_place_id in (place_id, city_id, region_id)) is not true)
    and (filters.reference is null or reference = filters.reference)
    and (filters.facets is null or facets @> filters.facets)
    and (filters.min_area is null or land_area >= filters.min_area)
    and (filters.max_area is null or land_area <= filters.max_area)
    and (filters.max_advance is null or advance_months <= filters.max_advance)
    and (filters.repeat_ids is null or property_id <> all (filters.repeat_ids))
    and (filters.min_price is null or comparison_price >= filters.min_price)
    and (filters.max_price is null or comparison_price <= filters.max_price)
    and (filters.max_cash is null or cash_to_move_in <= filters.max_cash)
    and case
      when filters.property_type is null then true
      when filters.property_type = 'home' then category = 'Residential'
      else property_types @> array[filters.property_type]
    end
    and (filters.min_beds is null or bedrooms >= filters.min_beds)
    and (filters.max_beds is null or bedrooms <= filters.max_beds)
    and (filters.min_baths is null or bathrooms >= filters.min_baths)
    and (filters.max_baths is null or bathrooms <= filters.max_baths)
    and (filters.furnishing is null or furnishing = filters.furnishing)
    and (filters.radius is null or (
      -- For the index: in and around Ghana, no degree is shorter than 100 km.
      latitude between filters.latitude - filters.radius / 100 and filters.latitude + filters.radius / 100
      and longitude between filters.longitude - filters.radius / 100 and filters.longitude + filters.radius / 100
      -- The straight line under an arc as long as the radius.
      and private.squared_length(x - filters.x, y - filters.y, z - filters.z)
        <= (2 * 6371000 * sin(filters.radius / 2 / 6371)) ^ 2
    ))
    and (filters.amenity_ids is null or amenity_ids @> filters.amenity_ids)
    -- Not a column of the index, which a new agent profile would have to rebuild.
    and (filters.agent_id is null or property_id = any (array(
      select id from public.properties where agent_id = filters.agent_id
    )))
    and (filters.west is null or (is_pinned and longitude between filters.west and filters.east))
    and (filters.south is null or latitude between filters.south and filters.north);
$function$;

CREATE OR REPLACE FUNCTION private.meaningful_words(rest text)
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN array_to_string(ARRAY(SELECT word.word FROM string_to_table(regexp_replace(meaningful_words.rest, '\m(not|no|without) (an? )?\w+'::text, ''::text, 'gi'::text), ' '::text) word(word) WHERE ((to_tsvector('english'::regconfig, private.fold(word.word)) <> ''::tsvector) AND (private.fold(word.word) <> ALL ('{property,properties,home,homes,ghana,near,around,looking,want,need,find,anywhere,except,excluding,outside,apart}'::text[])))), ' '::text);

CREATE OR REPLACE FUNCTION private.moderated_listing(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (private.listing_card(listing) || jsonb_build_object('moderation', private.moderation_of((listing).id), 'listerId', (listing).owner_id, 'listerName', private.display_name((listing).owner_id)));

CREATE OR REPLACE FUNCTION private.neighbourhood_median(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'price', private.like_for_like_price(listing),
    'median', round(
      percentile_cont(0.5) within group (order by private.like_for_like_price(other))
    )::bigint,
    'count', count(*)
  )
  from private.search_entries as entry
  join public.places on places.id = entry.place_id and places.kind = 'neighbourhood'
  join public.properties as other on other.id = entry.property_id
  where entry.place_id = listing.place_id
    and entry.listing_type = listing.listing_type
    and other.price is not null
    and (other.id = listing.id or not private.is_repeat(other.id, listing.id))
    and private.is_comparable(listing, other)
  having count(*) >= 5
    and bool_or(other.id = listing.id);
$function$;

CREATE OR REPLACE FUNCTION private.newest_listing_ids(take integer, leave_out bigint[])
 RETURNS bigint[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT search_entries.property_id FROM private.search_entries WHERE ((search_entries.property_id <> ALL (newest_listing_ids.leave_out)) AND (NOT private.is_repeat(search_entries.property_id))) ORDER BY search_entries.published_at DESC, search_entries.property_id DESC LIMIT newest_listing_ids.take);

CREATE OR REPLACE FUNCTION private.offer_ids(listing_id bigint)
 RETURNS bigint[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT other.property_id FROM (private.offers own JOIN private.offers other USING (group_id)) WHERE (own.property_id = offer_ids.listing_id) UNION SELECT offer_ids.listing_id AS listing_id);

CREATE OR REPLACE FUNCTION private.offer_summary(listing_id bigint)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  if not exists (select from private.offers where property_id = listing_id) then
    return null;
  end if;

  return (
    select jsonb_build_object(
      'count', count(distinct owner_id),
      'price', (array_agg(price order by ordinality))[1],
      'pricePeriod', (array_agg(price_period order by ordinality))[1]
    )
    from private.open_offers(listing_id) with ordinality
    having count(distinct owner_id) > 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.offers_of(listing_id bigint)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select to_jsonb(array(
      select private.listing_card(offer) || jsonb_build_object(
        'lister', coalesce(
          (select name from private.published_agents where id = offer.agent_id),
          (select name from public.property_contacts where property_id = offer.id)
        ),
        'confirmedAt', offer.confirmed_at
      )
      from private.open_offers(listing_id) as offer
      where exists (select from private.open_offers(listing_id) where id <> listing_id)
    ))
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.only_ranks(word text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN (word = ANY ('{amazing,asap,available,beautiful,best,big,clean,comfortable,cosy,cozy,decent,elegant,exclusive,executive,family,fine,good,great,huge,ideal,immediately,large,lovely,luxurious,luxury,modern,neat,nice,perfect,please,pls,prime,quality,quiet,reasonable,safe,serene,simple,small,spacious,standard,stunning,suitable,urgent,urgently}'::text[]));

CREATE OR REPLACE FUNCTION private.open_offers(listing_id bigint)
 RETURNS SETOF public.properties
 LANGUAGE sql
 STABLE
AS $function$
  select properties.*
  from private.offers as own
  join private.offers as other using (group_id)
  join private.search_entries as entry on entry.property_id = other.property_id
  join public.properties on id = entry.property_id
  where own.property_id = listing_id
  order by comparison_price, id;
$function$;

CREATE OR REPLACE FUNCTION private.overruled_limits(query jsonb, reading jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN (NOT (reading ?| '{minPrice,maxPrice}'::text[])) THEN '{}'::jsonb WHEN (COALESCE(upper((query ->> 'currency'::text)), ''::text) <> COALESCE((reading ->> 'currency'::text), ''::text)) THEN '{"maxCash": "", "currency": "", "maxPrice": "", "minPrice": ""}'::jsonb WHEN (private.parse_cedis(((query || reading) ->> 'minPrice'::text)) > private.parse_cedis(((query || reading) ->> 'maxPrice'::text))) THEN '{"maxPrice": "", "minPrice": ""}'::jsonb ELSE '{}'::jsonb END;

CREATE OR REPLACE FUNCTION private.own_listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (private.listing_card(listing) || jsonb_build_object('reference', (listing).reference, 'confirmedAt', (listing).confirmed_at, 'freshness', private.freshness((listing).status, (listing).is_sample, (listing).confirmed_at), 'moderation', private.moderation_of((listing).id), 'isComplete', private.is_complete(listing), 'favorites', (SELECT count(*) AS count FROM public.favorites WHERE (favorites.property_id = (own_listing_card.listing).id)), 'enquiries', private.count_enquiries((listing).id, (listing).owner_id), 'bookings', (SELECT count(*) AS count FROM public.bookings WHERE (bookings.property_id = (own_listing_card.listing).id))));

CREATE OR REPLACE FUNCTION private.parse_centre(typed text)
 RETURNS TABLE(place_id integer, landmark text, latitude double precision, longitude double precision)
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  degrees constant float8[] := regexp_match(
    typed,
    '^(-?[0-9]{1,2}(?:\.[0-9]{1,20})?), ?(-?[0-9]{1,3}(?:\.[0-9]{1,20})?)$'
  );
begin
  if abs(degrees[1]) <= 90 and abs(degrees[2]) <= 180 then
    return query select null::integer, null, degrees[1], degrees[2];
  elsif typed <> '' then
    return query
      select place.id, null, place.latitude, place.longitude
      from private.find_place(left(typed, 200)) as place
      where place.latitude is not null
      union all
      select null, slug, landmarks.latitude, landmarks.longitude
      from private.landmarks
      where phrases @> array[private.fold(left(typed, 200))]
      limit 1;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.parse_parameters(query jsonb)
 RETURNS private.search_filters
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  filters private.search_filters;
  rate numeric := 1;
begin
  if query ->> 'location' <> '' then
    select (array_agg(id))[1], (array_agg(kind))[1], case when count(*) > 1 then array_agg(id) end
    into filters.place_id, filters.place_kind, filters.place_ids
    from private.find_places(left(query ->> 'location', 200));
  end if;

  if query ->> 'except' <> '' then
    filters.excluded_place_id := (private.find_place(left(query ->> 'except', 200))).id;
  end if;

  if query ->> 'amenities' <> '' then
    filters.amenity_ids := nullif(
      private.find_amenities(string_to_array(left(query ->> 'amenities', 1000), ',')),
      '{}'
    );
  end if;

  select west, south, east, north
  into filters.west, filters.south, filters.east, filters.north
  from private.parse_bounds(query ->> 'bounds');

  select centre.*, point.*
  into
    filters.centre_place_id, filters.centre_landmark, filters.latitude, filters.longitude,
    filters.x, filters.y, filters.z
  from private.parse_centre(query ->> 'near') as centre
  cross join private.earth_point(centre.latitude, centre.longitude) as point;

  -- A negative radius counts as 0, which shows all.
  if filters.latitude is not null then
    filters.radius := nullif(substring(query ->> 'radius' from '^[0-9]{1,3}(?:\.[0-9]{1,6})?$')::float8, 0);
  end if;

  select slug
  into filters.property_type
  from private.property_types
  where slug = lower(query ->> 'propertyType');

  -- Without a rate, prices in another currency filter nothing.
  filters.currency := substring(upper(query ->> 'currency') from '^(USD|GBP|EUR)$');
  if filters.currency is not null then
    rate := (select cedis_per_unit from public.exchange_rates where currency = filters.currency);
  end if;

  select * into filters.min_price, filters.max_price
  from private.in_order(private.parse_price(query ->> 'minPrice', rate), private.parse_price(query ->> 'maxPrice', rate));

  if query ->> 'plot' <> '' then
    select value, smallest, largest
    into filters.plot, filters.min_area, filters.max_area
    from private.plot_in(left(query ->> 'plot', 40));
  end if;

  select array_agg(value) into filters.facets
  from private.facets
  where value = any (string_to_array(lower(left(query ->> parameter, 200)), ','));

  select * into filters.min_beds, filters.max_beds
  from private.in_order(private.parse_count(query ->> 'minBeds'), private.parse_count(query ->> 'maxBeds'));

  select * into filters.min_baths, filters.max_baths
  from private.in_order(private.parse_count(query ->> 'minBaths'), private.parse_count(query ->> 'maxBaths'));

  filters.type := substring(lower(query ->> 'type') from '^(buy|rent|lease|land)$');
  filters.agent_id := substring(query ->> 'agent' from '^[1-9][0-9]{0,14}$');
  filters.max_cash := private.parse_price(query ->> 'maxCash', rate);
  filters.max_advance := substring(query ->> 'maxAdvance' from '^[0-9]{1,3}$');
  filters.furnishing := substring(lower(query ->> 'furnishing') from '^(?:semi-|un)?furnished$');
  filters.sort := coalesce(
    substring(lower(query ->> 'sort') from '^(newest|price-asc|price-desc|cash-asc)$'),
    case when filters.latitude is not null then 'distance' end,
    case when query ->> 'search' ~ '\S' then 'relevance' else 'newest' end
  );
  filters.page := least(
    coalesce(substring(query ->> 'page' from '^[1-9][0-9]{0,99}$')::numeric, 1),
    1e6
  );

  return filters;
end;
$function$;

CREATE OR REPLACE FUNCTION private.parse_price(typed text, rate numeric)
 RETURNS bigint
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN (((private.parse_cedis(typed))::numeric * rate) < '1000000000000000000'::numeric) THEN (round(((private.parse_cedis(typed))::numeric * rate)))::bigint ELSE NULL::bigint END;

CREATE OR REPLACE FUNCTION private.parse_search_filters(query jsonb)
 RETURNS private.search_filters
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  typed constant text := nullif(left(trim(regexp_replace(query ->> 'search', '\s+', ' ', 'g')), 200), '');
  reference constant text := case when typed is not null then private.reference_in(typed) end;
  reading jsonb := '{}';
  filters private.search_filters;
begin
  -- A filter that the words name wins over the same one in the query, as the later choice.
  if typed is not null and reference is null then
    reading := private.read_search(typed);
    reading := private.overruled_limits(query, reading) || reading;
    query := query || reading;
  end if;

  filters := private.parse_parameters(query);
  filters.typed := typed;
  filters.reading := reading;
  filters.reference := reference;
  filters.search := nullif(coalesce(reading ->> 'search', typed), '');

  if filters.search is not null and reference is null then
    select all_words, any_word into filters.all_words, filters.any_word
    from private.text_queries(filters.search);

    if typed ~ '["“”]' then
      filters.named_place_id := private.place_named_in(filters.search);
    end if;

    filters := private.loosened(filters, query);
  end if;

  filters.repeat_ids := private.repeats_among(filters);
  return filters;
end;
$function$;

CREATE OR REPLACE FUNCTION private.photo_overlap(one public.properties, other public.properties)
 RETURNS TABLE(shared bigint, total bigint)
 LANGUAGE sql
 STABLE
AS $function$
  select
    count(*) filter (where exists (
      select from private.shared_photos where photo_id = own.photo_id and other_id = other.id
    )),
    count(*)
  from private.photo_hashes as own
  where property_id = one.id
    and hashes is distinct from '{}'
    and not exists (
      select
      from private.shared_photos
      join public.properties on id = other_id
      where photo_id = own.photo_id
        and (owner_id, listing_type) = (one.owner_id, one.listing_type)
        and status in ('Available', 'Under Offer')
        -- A house that was posted twice is no other unit.
        and (private.is_unit(one) or private.are_different_properties(one, properties) or exists (
          select
          from private.photo_hashes as theirs
          where theirs.property_id = properties.id
            and not exists (select from private.shared_photos where photo_id = theirs.photo_id and other_id = one.id)
        ))
    );
$function$;

CREATE OR REPLACE FUNCTION private.phrases_of(place public.places)
 RETURNS SETOF text
 LANGUAGE sql
 STABLE
AS $function$
  select distinct private.fold(spelling)
  from unnest(
    place.spellings
    || case when place.kind <> 'region' or place.name like '% %' then place.name end
    || case when place.kind = 'region' then place.name || ' region' end
  ) as spelling
  where private.fold(spelling) <> '';
$function$;

CREATE OR REPLACE FUNCTION private.place_mentions(words text[])
 RETURNS TABLE(place_id integer, span int4range, is_exact boolean)
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return query
  with runs as (
    select * from private.word_runs(words)
  ),
  exact as (
    select names.place_id, runs.span, true as is_exact
    from runs
    join private.place_names as names using (phrase)
  ),
  unknown as (
    select at
    from unnest(words) with ordinality as typed (word, at)
    where length(typed.word) > 2
      and not exists (select from exact where exact.span @> at::integer)
      and not exists (select from private.search_words as known where known.word = typed.word)
  ),
  doubtful as materialized (
    select *
    from runs
    where length(phrase) between 5 and 40
      and upper(runs.span) - lower(runs.span) <= 3
      and exists (select from unknown where runs.span @> at::integer)
  ),
  known as (
    select * from exact
    union
    select names.place_id, doubtful.span, false
    from doubtful
    join private.place_names as names on case
      when abs(octet_length(doubtful.phrase) - octet_length(names.phrase)) > 2 then false
      when extensions.levenshtein_less_equal(doubtful.phrase, names.phrase, 2) > 2 then false
      else private.is_misspelt_place(doubtful.phrase, names.phrase)
    end
  )
  select *
  from known
  where not exists (select from known as longer where longer.span @> known.span and longer.span <> known.span);
end;
$function$;

CREATE OR REPLACE FUNCTION private.place_named_in(search text)
 RETURNS integer
 LANGUAGE sql
 STABLE
AS $function$
  select (place).id from private.places_meant(private.address_words(search)) limit 1;
$function$;

CREATE OR REPLACE FUNCTION private.place_problem(place public.places)
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN CASE WHEN (COALESCE(private.fold((place).name), ''::text) = ''::text) THEN 'A place needs a name.'::text WHEN (char_length((place).name) > 80) THEN 'A name can have 80 characters.'::text WHEN (char_length(((place).spellings)::text) > 500) THEN 'The spellings can have 500 characters in all.'::text WHEN (((place).kind <> 'region'::text) AND (NOT (EXISTS (SELECT FROM public.places WHERE ((places.id = (place_problem.place).region_id) AND (places.kind = 'region'::text)))))) THEN 'Please choose a region.'::text WHEN (((place).kind = 'neighbourhood'::text) AND (NOT (EXISTS (SELECT FROM public.places WHERE ((places.id = (place_problem.place).city_id) AND (places.kind = 'city'::text)))))) THEN 'Please choose a city.'::text ELSE (SELECT format('“%s” already means %s.'::text, spelling.spelling, other.name) AS format FROM (unnest(((place_problem.place).name || (place_problem.place).spellings)) spelling(spelling) JOIN public.places other ON ((private.fold(spelling.spelling) IN (SELECT private.fold(unnest((other.name || other.spellings))) AS fold)))) WHERE ((other.id IS DISTINCT FROM (place_problem.place).id) AND (other.kind = (place_problem.place).kind) AND (((place_problem.place).kind <> 'city'::text) OR (other.region_id = (place_problem.place).region_id)) AND (NOT (other.city_id IS DISTINCT FROM (place_problem.place).city_id))) LIMIT 1) END;

CREATE OR REPLACE FUNCTION private.places_agree(one public.places, other public.places)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN ((((other).id = ANY (ARRAY[(one).id, (one).city_id, (one).region_id])) OR ((one).id = ANY (ARRAY[(other).city_id, (other).region_id])) OR ((other).id = (SELECT places.region_id FROM public.places WHERE (places.id = (places_agree.one).city_id))) OR (private.kilometres_between((one).latitude, (one).longitude, (other).latitude, (other).longitude) <= (CASE WHEN ('accra'::text = ANY (ARRAY[(one).slug, (other).slug])) THEN 45 WHEN ('city'::text = ANY (ARRAY[(one).kind, (other).kind])) THEN 20 ELSE 12 END)::double precision)) IS TRUE);

CREATE OR REPLACE FUNCTION private.places_in_search(words text[])
 RETURNS TABLE(slug text, is_centre boolean, span int4range)
 LANGUAGE plpgsql
 STABLE
AS $function$
#variable_conflict use_column
begin
  return query
  with runs as (
    select * from private.word_runs(words)
  ),
  landmark as (
    select slug, span
    from runs
    join private.landmarks on phrases @> array[phrase]
    order by upper(span) - lower(span) desc, span, slug
    limit 1
  ),
  meant as materialized (
    select *
    from private.places_meant(words) with ordinality as meant
    where not exists (select from landmark where landmark.span @> meant.span)
      -- Many an ordinary word is a slip away from some small town.
      and case
        when is_exact or (place).kind <> 'city' or (place).slug = any (private.main_cities()) then true
        else exists (select from private.search_entries where city_id = (place).id)
      end
  ),
  -- Words that listings elsewhere give as their location stay text: Madina Hills.
  named as materialized (
    select distinct on (span) place, span
    from meant
    where not exists (
      select
      from runs
      where case
        when runs.span @> meant.span
          and not (select range_agg(other.span) from meant as other) @> runs.span
          and runs.phrase !~ '^(near|around|in|at) '
        then exists (
          select
          from public.properties as listing
          cross join lateral (
            select regexp_replace(lower(listing.location), '\W+', ' ', 'g') collate "C"
          ) as own (words)
          join private.search_entries as entry on entry.property_id = listing.id
          where own.words between runs.phrase and runs.phrase || '!'
            and ((place).id in (entry.place_id, entry.city_id, entry.region_id)) is not true
        )
      end
    )
    -- Of two places with one name, the one that the other words agree with, or that has listings.
    order by span, fits desc, is_held desc, (select true from private.search_entries where place_id = (place).id limit 1), ordinality
  )
  select slug, true, span
  from landmark
  where not exists (select from named where named.span @> landmark.span)
  union all
  select
    case when not exists (
      select
      from named as narrower
      where (narrower.place).id <> (named.place).id
        and (named.place).kind <> 'neighbourhood'
        and ((named.place).kind <> (narrower.place).kind or (named.place).slug = 'accra')
        and (narrower.place).kind <> 'region'
        and private.places_agree(narrower.place, named.place)
        and 'or' <> all (words)
    ) then (place).slug end,
    (place).latitude is not null and coalesce(words[lower(span) - 1] in ('near', 'around'), false),
    span
  from named;
end;
$function$;

CREATE OR REPLACE FUNCTION private.places_meant(words text[], north double precision DEFAULT NULL::double precision, east double precision DEFAULT NULL::double precision)
 RETURNS TABLE(place public.places, span int4range, is_exact boolean, is_aside boolean, fits boolean, is_held boolean, is_at_pin boolean)
 LANGUAGE plpgsql
 STABLE
AS $function$
#variable_conflict use_column
begin
  return query
  with named as materialized (
    select
      places as place,
      mention.span,
      mention.is_exact,
      -- Roads and lorry stations are named after where they lead.
      coalesce(
        words[upper(mention.span)] = any ('{road,rd,street,st,avenue,highway,motorway,station,lorry}'), false
      ) as is_road,
      -- "Off Spintex Road" says nothing better.
      private.follows_nearness(words, lower(mention.span)) and not (
        words[:lower(mention.span) - 1] <@ '{near,off,the}'
        and count(*) filter (where kind = 'neighbourhood') over () = 1
        and kind = 'neighbourhood'
      ) as is_landmark
    from private.place_mentions(words) as mention
    join public.places on id = mention.place_id
  ),
  judged as (
    select
      one.place,
      one.span,
      one.is_exact,
      one.is_road or one.is_landmark as is_aside,
      not exists (
        select
        from named as other
        where other.is_exact and not other.is_road
        group by other.span
        having not bool_or(
          private.places_agree(one.place, other.place)
          or (other.is_landmark and ((one.place).region_id = (other.place).region_id) is true)
        )
      ) as fits,
      exists (select from named where (named.place).id in ((one.place).city_id, (one.place).region_id)) as is_held,
      (private.kilometres_between((one.place).latitude, (one.place).longitude, north, east) <= 5) is true as is_at_pin
    from named as one
  )
  select *
  from judged
  order by
    is_aside,
    fits desc,
    is_exact or is_held or is_at_pin desc,
    -- Of places with one name, the one that the other words or the pin point to.
    rank() over (partition by span order by is_held desc, is_at_pin desc),
    array_position('{neighbourhood,city,region}', (place).kind),
    (place).is_broad or (place).slug = 'accra',
    is_held desc,
    is_at_pin desc,
    span,
    (place).id;
end;
$function$;

CREATE OR REPLACE FUNCTION private.plot_in(words text)
 RETURNS TABLE(typed text, value text, area numeric, smallest numeric, largest numeric)
 LANGUAGE plpgsql
 IMMUTABLE
AS $function$
declare
  parts text[] := regexp_match(
    words, '(\m([1-9]\d{1,3}) ?(?:ft|feet|'')? ?(?:[x×*]|by) ?([1-9]\d{1,3})(?: ?(?:sq ?ft|ft|feet|''))?)(?!\w| ?m\M)', 'i'
  );
  count numeric;
  unit text;
begin
  if parts is not null then
    area := parts[2]::numeric * parts[3]::numeric;
    return query select parts[1], parts[2] || 'x' || parts[3], area, area * 0.9, area * 1.1;
    return;
  end if;

  parts := regexp_match(
    words,
    '((?<![\w.,/])(?<!comm(?:unity|\.)? )(half|1/2|quarter|one|two|three|four|five|six|ten|\d{1,3}(?:\.\d{1,2})?)'
      || '(\+)?(?: of)?(?: an?)?[ -]?(plot|acre)s?\M)',
    'i'
  );
  count := case lower(parts[2]) when '1/2' then 0.5 when 'quarter' then 0.25 else private.number_in(parts[2]) end;

  if count > 0 then
    unit := lower(parts[4]);
    area := count * case unit when 'plot' then 7000 else 43560 end;
    return query select
      parts[1],
      concat(
        case count when 0.5 then 'half' else count::text end, parts[3], ' ', unit,
        case when count > 1 or parts[3] = '+' then 's' end
      ),
      area,
      area * case unit when 'plot' then 0.7 else 0.8 end,
      case when parts[3] is null then area * case unit when 'plot' then 1.45 else 1.2 end end;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.land_area(listing public.properties)
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN ((listing).category = 'Land'::text) THEN COALESCE(((listing).plot_width * (listing).plot_length), (listing).area, (SELECT (round(plot_in.area))::integer AS round FROM private.plot_in(concat_ws(', '::text, (land_area.listing).plot_size, (land_area.listing).title)) plot_in(typed, value, area, smallest, largest))) ELSE NULL::integer END;

CREATE OR REPLACE FUNCTION private.position_of(listing public.properties, filed_under integer)
 RETURNS TABLE(north double precision, east double precision)
 LANGUAGE sql
 STABLE
AS $function$
  select coalesce(listing.latitude, latitude), coalesce(listing.longitude, longitude)
  from (select) as always
  left join public.places
    on id = filed_under and (select count(*) < 10 from public.places where city_id = filed_under);
$function$;

CREATE OR REPLACE FUNCTION private.price_band(category text, bedrooms smallint)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN (category = 'Land'::text) THEN 'plot'::text WHEN ((category = 'Residential'::text) AND (bedrooms >= 0)) THEN (LEAST((bedrooms)::integer, 6))::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.price_ratio(one public.properties, other public.properties)
 RETURNS numeric
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN (((one).listing_type = 'For Sale'::text) = ((other).listing_type = 'For Sale'::text)) THEN ((private.like_for_like_price(one))::numeric / (NULLIF(private.like_for_like_price(other), 0))::numeric) ELSE NULL::numeric END;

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

CREATE OR REPLACE FUNCTION private.queue_photo()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into private.photo_hashes (photo_id, property_id)
  select new.id, id from public.properties where id = new.property_id and not is_sample;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_advance(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  span constant text := '(?:(?:max|up to|at most|under) )?(\d{1,2}|an?|one|two|three|six)[ -]?(month|mth|year|yr)s?[''’]?s?';
  parts constant text[] := coalesce(
    regexp_match(rest, '((?<![\w.])' || span || '(?: rent| of)? adv(?:ance)?\M(?: payment)?)', 'i'),
    regexp_match(rest, '(\madv(?:ance)?:?(?: of)? ' || span || '\M)', 'i'),
    -- A span by itself is one too, unless it may be a lease or an age.
    case when rest !~* 'lease|land|plot|old|left' then regexp_match(rest, '((?<![\w./]|per )(?=\d)' || span || '\M)', 'i') end
  );
begin
  reading := jsonb_strip_nulls(jsonb_build_object(
    'maxAdvance', (nullif(private.number_in(replace(parts[2], 'an', 'a')), 0) * case when parts[3] ilike 'y%' then 12 else 1 end)::text
  ));
  rest := coalesce(replace(rest, parts[1], ' '), rest);
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_budget(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  period constant text := '(a |per |every |/ ?)(month|mo|mth|year|yr|annum)\M|monthly|yearly';
  currency record;
  step record;
begin
  reading := '{}';
  select * into currency from private.currency_in(rest);
  select * into step
  from private.read_prices(coalesce(regexp_replace(rest, currency.marks, '₵', 'gi'), rest));

  if step.reading <> '{}' and (currency.code is not null or rest !~ '[$£€]') then
    reading := step.reading || jsonb_strip_nulls(jsonb_build_object(
      'currency', currency.code,
      'type', case when rest ~* period and step.rest !~* period then 'rent' end
    ));
    rest := step.rest;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_filters(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  step record;
  plot record;
begin
  reading := '{}';
  rest := private.usual_words(rest);

  if rest ~* 'adv|[0-9] ?(y|mo|mth)' then
    select * into rest, reading from private.read_advance(rest);
  end if;

  if rest ~* 'plot|acre|[0-9] ?(ft|feet|'')? ?([x×*]|by)' then
    for plot in select * from private.plot_in(rest) loop
      reading := reading || jsonb_build_object('plot', plot.value);
      rest := replace(rest, plot.typed, ' ');
    end loop;
  end if;

  if rest ~* '[0-9]|bed|bath|room|hundred|thousand|million' then
    select * into step from private.read_rooms(private.usual_figures(rest));
    reading := reading || step.reading;
    select * into step from private.read_budget(step.rest);
    reading := reading || step.reading;
    rest := step.rest;
  end if;

  select * into step from private.read_phrases_and_distance(rest);
  reading := reading || step.reading;
  rest := step.rest;

  -- A place takes the place of any other area.
  if reading ? 'location' then
    reading := '{"near": "", "radius": "", "bounds": ""}' || reading;
  end if;

  -- Only land is known by its plot and papers.
  if reading ? 'minBeds' or reading ->> 'propertyType' <> 'land' then
    reading := reading - '{plot,tenure,documents}'::text[];
  elsif reading ?| '{plot,tenure,documents}' then
    reading := reading || '{"propertyType": "land"}';
  end if;

  -- Land is a type of its own, unless the words also name a deal, as in "land for sale".
  if reading ->> 'propertyType' = 'land' and not reading ? 'type' then
    reading := reading || '{"type": "land", "propertyType": ""}';
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_phrases(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  typed constant text[] := (array_remove(regexp_split_to_array(rest, '[\s,;()/–-]+'), ''))[:60];
  words text[] := array(select private.fold(word) from unnest(typed) as word);
  taken int4multirange := '{}';
  named record;
begin
  reading := '{}';

  for named in select * from private.places_in_search(words) order by span loop
    if named.slug is not null and array_to_string(words[:lower(named.span) - 1], ' ')
      ~ '\m(not( in| at)?|except( in| for)?|excluding|outside( of)?|apart from|anywhere but)$'
    then
      reading := reading || jsonb_build_object('except', named.slug);
    elsif named.slug is not null and named.is_centre and not reading ? 'near' then
      reading := jsonb_build_object('near', named.slug, 'radius', '5', 'location', '') || reading;
    elsif named.slug is not null then
      reading := private.with_listed(reading, 'location', named.slug);
    end if;
    taken := taken + multirange(named.span);
  end loop;

  words := array(
    select case when taken @> ordinality::integer then ',' else word end
    from unnest(words) with ordinality as word
  );

  for named in select * from private.filters_named_in(words) where parameter is not null order by span loop
    reading := private.with_listed(reading, named.parameter, named.value);
    taken := taken + multirange(named.span);
  end loop;

  rest := array_to_string(
    array(select word from unnest(typed) with ordinality as word where not taken @> ordinality::integer),
    ' '
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_phrases_and_distance(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  nearness constant text := '\m(?:(?:within |under |less than |up to )?([0-9]{1,3}(?:\.[0-9])?) ?(?:kms?|kilomet(?:re|er)s?)'
    || '(?: radius)? (?:of|from|around|to)|close to|next to|near to|not far from'
    || '|[0-9]{1,2} ?min(?:ute)?s?(?: drive| walk)? (?:from|to))\M';
  parts text[];
  step record;
begin
  parts := regexp_match(rest, nearness, 'i');

  if parts is not null then
    select * into step from private.read_phrases(regexp_replace(rest, nearness, 'near', 'i'));

    if step.reading ? 'near' then
      rest := step.rest;
      reading := step.reading || jsonb_strip_nulls(jsonb_build_object('radius', parts[1]));
      return;
    end if;
  end if;

  select * into rest, reading from private.read_phrases(rest);
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_prices(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  cedis constant text := '(?:gh ?[₵¢]|gh[sc]?\.?|[₵¢]|(?:gh(?:ana)? ?)?cedis?)';
  amount constant text := '((?:' || cedis || '\s*)?'
    || '(?:[0-9]{1,10}(?:,[0-9]{3}| 000)*(?:\.[0-9]{1,6})?|' || array_to_string((private.number_words())[:10], '|') || ')'
    || '(?:\s*(?:k|thousand|mn?|mill?|millions?))?(?:\s*' || cedis || ')?)';
  period constant text := '(\s*(?:(?:a |per |every |/ ?)(?:month|mo|mth|year|yr|annum)|monthly|yearly|annually|p[./]?m|p\.?a))?';
  label constant text := '(?:^|[\s,(])(?<!comm(?:unity|\.)? )'
    || '((?:(?:budget|priced?|range|ranging|cost|costing|within|around|about|approx(?:imately)?|roughly)(?: of| is| an?| my|:)?\s*)+)?';
  before constant text := '(?:' || private.limit_pattern(true) || ':?\s*)?';
  -- A figure that runs on, or that has another unit, is not in cedis.
  ending constant text := '(?: budget)?(?![[:alnum:]%]|[.,-][0-9])(?!\s*(?:km|m\M|sq|ft|feet|met|acre|(?:x|by|from)\M|away|×))';
  parts text[];
  prices record;
  name text;
  price text;
begin
  reading := '{}';

  if rest ilike any ('{%hundred%,%thousand%,%million%}') then
    rest := private.amounts_in_digits(rest);
  end if;

  for parts in
    select regexp_matches(
      rest,
      '(' || label || before || amount || period || '(?:\s*(?:[-–—~&]|to|and|or)\s*|\s+(?=[a-z<>]+ ))'
        || before || amount || period || ending || ')',
      'gi'
    )
  loop
    -- In "Block 5 under 500k" the limit is the second figure's alone.
    continue when parts[3] is null and parts[6] is not null;
    select
      case low when 0 then '' else private.price_parameter(low, coalesce(parts[8], parts[5])) end as low,
      private.price_parameter(high, coalesce(parts[8], parts[5])) as high
    into prices
    from private.price_range(parts[4], parts[7]);
    continue when prices.low is null or prices.high is null;

    reading := jsonb_build_object('minPrice', prices.low, 'maxPrice', prices.high);
    rest := replace(rest, parts[1], ' ');
    return;
  end loop;

  for parts in
    select groups
    from regexp_matches(
      rest,
      '(' || label || before || amount || period || '(?:\s*' || private.limit_pattern(false) || ')?' || ending || ')',
      'gi'
    ) with ordinality as matches (groups, place)
    order by coalesce(groups[3], groups[6]) is null, place
  loop
    name := case when private.limit_sign(coalesce(parts[3], parts[6])) like '>%' then 'minPrice' else 'maxPrice' end;
    price := private.price_parameter(private.number_in(parts[4]), parts[5]);
    continue when price is null or reading ? name;

    -- A figure alone is a budget when it has thousands marked or is round, unless it ends a phone
    -- number, a plot's sides or a year.
    continue when coalesce(parts[2], parts[3], parts[5], parts[6]) is null
      and translate(parts[4], '0123456789,. ', '') = ''
      and split_part(rest, parts[1], 1) || ' ' || parts[4]
        !~* '(?<!(?:(?<!comm(?:unity|\.)? [0-9]?)[0-9]|×|\m(?:x|by|in))) (?:[1-9][0-9]{0,2}(?:[, ][0-9]{3})+|[1-9][0-9]{0,5}[05]0)$';

    reading := reading || jsonb_build_object(name, price);
    rest := overlay(rest placing ' ' from strpos(rest, parts[1]) for length(parts[1]));
  end loop;

  if (reading ->> 'minPrice')::numeric > (reading ->> 'maxPrice')::numeric then
    reading := jsonb_build_object('minPrice', reading -> 'maxPrice', 'maxPrice', reading -> 'minPrice');
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.read_rooms(INOUT rest text, OUT reading jsonb)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  figure constant text := '([0-9]{1,2}|' || array_to_string((private.number_words())[:12], '|') || ')';
  before constant text := '(?:' || private.limit_pattern(true) || '\s*)?';
  after constant text := '(?:\s*' || private.limit_pattern(false) || ')?';
  shape constant text := '(?<![[:alnum:].])(?<!comm(?:unity|\.)? )(?:exactly )?' || before || figure
    || '(?:(?:[\s-]*%1$s|(?:, ?[0-9])+)?(?:\s*(?:[-–—/&]|to|or|and)\s*|\s+(?=m[ai]|[<>]))' || before || figure || ')?'
    || after || '[\s-]*%1$s'
    -- "3 bedrooms plus boys' quarters" is three.
    || '(?:(?!\s+(?:\+|plus)\s*(?!(?:in|at|for|near|house|apartment|flat)s?\M)\w)' || after || ')?';
  noun_first constant text := '\m(%s):?\s*((?:(?:' || ltrim(private.limit_pattern(true), '(')
    || '\s*)?[0-9](?:\s*(?:[-–]|to|or|and)\s*[0-9]|\+)?)'
    || '(?![[:alnum:]]|[.,-][0-9]|\s*(?:k|m|mil|million|thousand)\M|\s*(?:bed|bath)[a-z]*\M(?!:?\s*[0-9]\M))';
  room record;
  parts text[];
  first_count integer;
  last_count integer;
  sign text;
  fewest integer;
  most integer;
begin
  reading := '{}';

  for room in
    select
      name,
      plural,
      format(shape, '(?:' || nouns || ')s?\M') as pattern,
      format(noun_first, name || '|' || plural) as reversed
    from (values
      ('Beds', 'bedrooms', '|b/r(?:oom)?|room', '{b,room}'),
      ('Baths', 'bathrooms', '', '{bath,bth,wash,toilet,wc}')
    ) as rooms (name, plural, more_nouns, hints)
    cross join lateral (
      select replace(string_agg(phrase, '|' order by phrase), ' ', '[ -]') || more_nouns
      from private.vocabulary
      where (parameter, value) = ('rooms', name)
    ) as known (nouns)
    where exists (select from unnest(hints::text[]) as hint where strpos(lower(rest), hint) > 0)
  loop
    -- "Bedrooms: 2-3" is "2-3 bedrooms".
    if rest ilike any (array['%' || room.name || '%', '%' || room.plural || '%']) and rest !~* room.pattern then
      rest := regexp_replace(rest, room.reversed, '\2 \1', 'i');
    end if;

    parts := regexp_match(rest, room.pattern, 'i');
    continue when parts is null;

    sign := private.limit_sign(coalesce(parts[1], parts[5], parts[6]));
    first_count := private.number_in(parts[2]) + case sign when '>' then 1 when '<' then -1 else 0 end;

    if parts[4] is not null then
      last_count := private.number_in(parts[4])
        + case private.limit_sign(parts[3]) when '>' then 1 when '<' then -1 else 0 end;
      fewest := least(first_count, last_count);
      most := greatest(first_count, last_count);
    else
      fewest := case when sign is null or sign like '>%' then first_count end;
      most := case when sign like '<%' or (sign is null and room.name = 'Beds') then greatest(first_count, 0) end;
    end if;

    reading := reading || jsonb_build_object('min' || room.name, concat(fewest), 'max' || room.name, concat(most));
    rest := regexp_replace(rest, room.pattern, ' ', 'i');
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.record_asking_price()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.reference_in(typed text)
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN (SELECT search_entries.reference FROM (regexp_replace(private.fold(reference_in.typed), '^ref(erence)? (no |number )?'::text, ''::text) bare(bare) JOIN private.search_entries ON ((search_entries.reference = replace(bare.bare, ' '::text, ''::text)))) WHERE ((bare.bare <> private.fold(reference_in.typed)) OR ((bare.bare ~ '[a-z]'::text) AND (bare.bare ~ '[0-9]'::text) AND (bare.bare !~ '^[0-9]+ ?(k|m|b[dre]\w*)$'::text))) LIMIT 1);

CREATE OR REPLACE FUNCTION private.renames_place(word text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN COALESCE((word = ANY ('{north,south,east,west,new,old,upper,lower,hill,hills,heights,valley,ridge,extension,adansi,agona,akim,akuapem,akyem,asante,assin,awutu,ekumfi,gomoa,kwahu,mafi,sefwi,twifo,wassa}'::text[])), false);

CREATE OR REPLACE FUNCTION private.is_misspelt_place(typed text, name text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN ((length(typed) >= 5) AND private.is_mistyping(typed, name, extensions.levenshtein(typed, name)) AND (regexp_replace(typed, '[^0-9 ]'::text, ''::text, 'g'::text) = regexp_replace(name, '[^0-9 ]'::text, ''::text, 'g'::text)) AND (EXISTS (SELECT FROM string_to_table(is_misspelt_place.typed, ' '::text) part(part) WHERE ((strpos(((' '::text || is_misspelt_place.name) || ' '::text), ((' '::text || part.part) || ' '::text)) = 0) AND (NOT private.renames_place(part.part)) AND (NOT (EXISTS (SELECT FROM private.search_words WHERE (search_words.word = part.part)))) AND (NOT (EXISTS (SELECT FROM private.vocabulary WHERE (((' '::text || vocabulary.phrase) || ' '::text) ~~ (('% '::text || part.part) || ' %'::text)))))))));

CREATE OR REPLACE FUNCTION private.repeats_among(filters private.search_filters)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
begin
  if not exists (select from private.offers) then
    return null;
  end if;

  return (
    select array_agg(property_id)
    from (
      select property_id, row_number() over (partition by group_id order by comparison_price, property_id)
      from private.offers
      join private.matching_entries(filters) using (property_id)
    ) as ranked
    where row_number > 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.report_reused_photos(one public.properties, other public.properties)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  ratio constant numeric := private.price_ratio(one, other);
  kilometres constant integer := private.kilometres_apart(one, other);
  is_elsewhere constant boolean := (kilometres > 6) is true;
  is_suspect constant boolean := case
    when is_elsewhere then (
      select min(photo_id) > min(other_photo_id)
      from private.shared_photos
      where (property_id, other_id) = (one.id, other.id)
    )
    else ratio < 1
  end;
  suspect constant public.properties := case when is_suspect then one else other end;
  source constant public.properties := case when is_suspect then other else one end;
begin
  -- A lister may reprice their own, and put one logo on them all.
  if one.owner_id = other.owner_id and not (is_elsewhere and (
    select count(distinct photo_id) * 2 > (select count(*) from private.photo_hashes where property_id = suspect.id)
    from private.shared_photos
    where (property_id, other_id) = (suspect.id, source.id)
  )) then
    return;
  end if;

  if suspect.status in ('Available', 'Under Offer') and (
    is_elsewhere
    -- A smaller flat in the same block is cheaper, and no fraud.
    or (ratio not between 0.6 and 1 / 0.6 and not (private.is_unit(one) and private.are_different_properties(one, other)))
  ) then
    insert into public.reports (request_key, property_id, reason, is_automatic, details)
    values (
      md5('photos ' || suspect.id || ' ' || source.id)::uuid, suspect.id, 'scam', true,
      format(
        'It has photos of listing %s, “%s”, which is offered %s.',
        source.id,
        private.one_line(source.title),
        case
          when is_elsewhere then 'in ' || (private.listing_card(source) ->> 'location')
          else 'at ' || private.price_phrase(source.price, source.price_period)
        end
      )
    )
    on conflict do nothing;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.search_choices(filters private.search_filters)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return jsonb_build_object(
    'cities', private.search_cities(),
    'propertyTypes', array(
      select jsonb_build_object('name', name, 'slug', slug)
      from private.property_types
      order by name
    ),
    'amenities', array(
      select jsonb_build_object('name', name, 'slug', slug)
      from public.amenities
      order by id
    ),
    'areas', array(
      select jsonb_build_object('name', label, 'slug', slug)
      from public.places
      join private.place_paths using (id)
      where latitude is not null
        and (is_broad or id = filters.place_id or slug = any (private.main_cities()))
      order by label
    ),
    'facets', private.describe_facets(null)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.search_cities()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    with recursive listed (id) as (
      select min(city_id) from private.search_entries
      union all
      select (select min(city_id) from private.search_entries where city_id > listed.id)
      from listed
      where id is not null
    )
    select coalesce(jsonb_agg(jsonb_build_object('name', label, 'slug', slug) order by label), '[]')
    from public.places
    join private.place_paths using (id)
    where id = any (array(
      select id from listed
      union all
      select id from public.places where slug = any (private.main_cities())
    ))
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.search_place_id(listing public.properties)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  picked private.place_paths;
  named integer;
begin
  select * into picked from private.place_paths where id = listing.place_id;

  if listing.location is not null and (picked.id in (picked.city_id, picked.region_id)) is not false then
    select id into named
    from private.match_place(concat_ws(', ', listing.location, picked.label), listing.latitude, listing.longitude)
    join private.place_paths on id = place_id
    where picked.id is null or picked.id in (city_id, region_id);
  end if;

  return coalesce(named, picked.id, (
    select coalesce(city_id, id)
    from public.places
    cross join private.kilometres_between(latitude, longitude, listing.latitude, listing.longitude) as kilometres
    where listing.latitude is not null
      and kilometres < 10
    order by kilometres, id
    limit 1
  ));
end;
$function$;

CREATE OR REPLACE FUNCTION private.kilometres_apart(one public.properties, other public.properties)
 RETURNS double precision
 LANGUAGE sql
 STABLE
RETURN (SELECT COALESCE(private.kilometres_between(here.north, here.east, there.north, there.east), CASE WHEN ((own.id = theirs.id) OR (own.id = theirs.city_id) OR (own.id = theirs.region_id) OR ((theirs.id = own.city_id) OR (theirs.id = own.region_id))) THEN (0)::double precision WHEN (own.region_id <> theirs.region_id) THEN (100)::double precision ELSE private.kilometres_between(own.latitude, own.longitude, theirs.latitude, theirs.longitude) END) AS "coalesce" FROM (((((private.search_place_id(kilometres_apart.one) own_id(own_id) CROSS JOIN private.search_place_id(kilometres_apart.other) their_id(their_id)) CROSS JOIN LATERAL private.position_of(kilometres_apart.one, own_id.own_id) here(north, east)) CROSS JOIN LATERAL private.position_of(kilometres_apart.other, their_id.their_id) there(north, east)) LEFT JOIN public.places own ON ((own.id = own_id.own_id))) LEFT JOIN public.places theirs ON ((theirs.id = their_id.their_id))));

CREATE OR REPLACE FUNCTION private.search_title(filters private.search_filters)
 RETURNS text
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select concat(
      case
        when filters.min_beds = filters.max_beds then filters.min_beds || '-bedroom ' || lower(kind)
        else kind
      end,
      case filters.type
        when 'buy' then ' for sale'
        when 'rent' then ' for rent'
        when 'lease' then ' for lease'
      end,
      coalesce(
        ' in ' || (
          select string_agg(name, ' or ') from public.places where id = any (filters.place_ids)
        ),
        ' in ' || (select label from private.place_paths where id = filters.place_id),
        ' within ' || filters.radius || ' km of ' || coalesce(private.centre_of(filters) ->> 'name', 'the detected location'),
        ' in Ghana'
      ),
      ' listed by ' || (select name from private.published_agents where id = filters.agent_id),
      case when filters.is_loose is not true then
        ' matching “' || left(regexp_replace(filters.search, '^"([^"]+)"$', '\1'), 60) || '”'
      end
    )
    from coalesce(
      (select plural from private.property_types where slug = filters.property_type),
      case filters.type when 'land' then 'Land' else 'Properties' end
    ) as kind
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.separate_offer(listing_id bigint)
 RETURNS void
 LANGUAGE sql
AS $function$
  insert into private.separations (property_id, other_id)
  select listing_id, unnest(array_remove(private.offer_ids(listing_id), listing_id))
  on conflict do nothing;

  delete from private.offers where property_id = listing_id;
$function$;

CREATE OR REPLACE FUNCTION private.similar_listing_ids(listing public.properties)
 RETURNS bigint[]
 LANGUAGE sql
 STABLE
AS $function$
  with alike as not materialized (
    select *
    from private.search_entries
    where category = listing.category
      and listing_type = listing.listing_type
      and property_id <> listing.id
      and not private.is_repeat(property_id, listing.id)
  )
  select private.four_from_rings(
    array(
      select property_id
      from alike
      where place_id = listing.place_id
      order by abs(comparison_price - coalesce(listing.monthly_price, listing.price)), property_id
      limit 4
    ),
    array(
      select property_id
      from alike
      where city_id = (select city_id from private.place_paths where id = listing.place_id)
      order by published_at desc
      limit 4
    ),
    array(select property_id from alike order by published_at desc limit 4)
  );
$function$;

CREATE OR REPLACE FUNCTION private.text_queries(search text, OUT all_words tsquery, OUT any_word tsquery)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET client_min_messages TO 'warning'
AS $function$
declare
  word_match tsquery;
  is_needed boolean;
begin
  all_words := '';
  any_word := '';

  for word_match, is_needed in
    select private.word_query(word), search ~ '["“”]' or not private.only_ranks(word)
    from unnest((string_to_array(private.fold(private.usual_words(search)), ' '))[:20]) as word
    where to_tsvector('english', word) <> ''
  loop
    if is_needed then
      all_words := all_words && word_match;
    end if;
    any_word := any_word || word_match;
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.unit_marks(listing public.properties, pattern text)
 RETURNS text[]
 LANGUAGE sql
 STABLE
RETURN NULLIF(ARRAY(SELECT COALESCE((array_position('{first,second,third,fourth,fifth,sixth}'::text[], mark.mark[1]))::text, mark.mark[1]) AS "coalesce" FROM (regexp_replace(concat_ws(' '::text, (unit_marks.listing).title, (unit_marks.listing).description), ' ([A-H])\M'::text, ' 0\1'::text, 'g'::text) words(words) CROSS JOIN LATERAL regexp_matches(private.fold(words.words), unit_marks.pattern, 'g'::text) mark(mark))), '{}'::text[]);

CREATE OR REPLACE FUNCTION private.are_different_properties(one public.properties, other public.properties)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (((((one).listing_type = 'For Sale'::text) <> ((other).listing_type = 'For Sale'::text)) OR ((one).category <> (other).category) OR ((one).bedrooms <> (other).bedrooms) OR ((one).bathrooms <> (other).bathrooms) OR ((((COALESCE(private.land_area(one), (one).area))::numeric / (COALESCE(private.land_area(other), (other).area))::numeric) < 0.9) OR (((COALESCE(private.land_area(one), (one).area))::numeric / (COALESCE(private.land_area(other), (other).area))::numeric) > 1.11)) OR (NOT (private.find_property_types((one).category, (one).subcategory, (one).title) && private.find_property_types((other).category, (other).subcategory, (other).title))) OR (EXISTS (SELECT FROM unnest(ARRAY[('\m(?:flat|apt|apartment|unit|suite|shop|room|plot|house) (?:no |number )?([a-z]?\d{1,3}[a-z]?)\M'::text || '(?! (?:bed|bath|min|km|sq|x\M|by\M|rent|sale|let\M|year|month|\d))'::text), '\mblock 0?([a-z]|\d{1,2})\M'::text, CASE WHEN private.is_unit(are_different_properties.one) THEN '\m(up|down)stairs\M'::text ELSE NULL::text END, CASE WHEN private.is_unit(are_different_properties.one) THEN '\m(ground|top|first|second|third|fourth|fifth|sixth|\d{1,2})(?:st|nd|rd|th)? floor\M'::text ELSE NULL::text END]) pattern(pattern) WHERE (NOT (private.unit_marks(are_different_properties.one, pattern.pattern) && private.unit_marks(are_different_properties.other, pattern.pattern)))))) IS TRUE);

CREATE OR REPLACE FUNCTION private.is_same_property(one public.properties, other public.properties)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (((one).owner_id <> (other).owner_id) AND (SELECT (CASE WHEN ((overlap.shared = 0) OR ((overlap.shared)::numeric <= ((overlap.fewest)::numeric * CASE WHEN overlap.is_unit THEN 0.74 ELSE 0.5 END))) THEN false WHEN private.are_different_properties(is_same_property.one, is_same_property.other) THEN false WHEN ((private.price_ratio(is_same_property.one, is_same_property.other) < 0.6) OR (private.price_ratio(is_same_property.one, is_same_property.other) > ((1)::numeric / 0.6))) THEN false WHEN (NOT COALESCE((private.kilometres_apart(is_same_property.one, is_same_property.other) <= (4)::double precision), (overlap.shared > 2))) THEN false ELSE ((overlap.shared > 1) OR ((overlap.most = 1) AND (NOT overlap.is_unit)) OR (private.shared_words(private.distinct_words((is_same_property.one).description, '...'::text), private.distinct_words((is_same_property.other).description, '...'::text)) >= 0.6)) END IS TRUE) FROM (SELECT LEAST(own.shared, theirs.shared) AS shared, LEAST(own.total, theirs.total) AS fewest, GREATEST(own.total, theirs.total) AS most, (private.is_unit(is_same_property.one) OR private.is_unit(is_same_property.other)) AS is_unit FROM private.photo_overlap(is_same_property.one, is_same_property.other) own(shared, total), private.photo_overlap(is_same_property.other, is_same_property.one) theirs(shared, total)) overlap));

CREATE OR REPLACE FUNCTION private.unused_place_slug(place public.places)
 RETURNS text
 LANGUAGE sql
 STABLE
AS $function$
  select candidate
  from trim('-' from left(regexp_replace(private.fold(place.name), '[^a-z0-9]+', '-', 'g'), 70)) as stem
  cross join generate_series(1, 1000) with ordinality as numbers (number, turn)
  cross join concat_ws('-', coalesce(nullif(stem, ''), 'place'), nullif(number, 1)) as candidate
  where (select true from public.places where slug = candidate) is null
  order by turn
  limit 1;
$function$;

CREATE OR REPLACE FUNCTION private.usual_words(words text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
RETURN regexp_replace(words, '\m(s ?/ ?c|s\.c|self[ -]?con(t(ain(ed|er)?)?)?)\M'::text, 'self-contained'::text, 'gi'::text);

CREATE OR REPLACE FUNCTION private.with_listed(reading jsonb, parameter text, value text)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
RETURN (reading || jsonb_build_object(parameter, array_to_string((array_remove(string_to_array((reading ->> parameter), ','::text), value) || value), ','::text)));

CREATE OR REPLACE FUNCTION private.word_runs(words text[])
 RETURNS TABLE(span int4range, phrase text)
 LANGUAGE sql
 IMMUTABLE
AS $function$
  select int4range(first, last, '[]'), array_to_string(array_remove(words[first:last], ''), ' ')
  from generate_series(1, cardinality(words)) as first
  cross join generate_series(first, least(first + 6, cardinality(words))) as last
  where words[first] <> ''
    and words[last] <> ''
    and ',' <> all (words[first:last]);
$function$;

CREATE OR REPLACE FUNCTION public.admin_matches(show text DEFAULT 'disputed'::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();

  with found as (
    select property_id || other_ids as ids, reason
    from private.match_disputes
    where show = 'disputed'
    union all
    select array_agg(property_id order by property_id), null
    from private.offers
    where show = 'joined'
    group by group_id
    having count(*) > 1
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object('id', ids[1], 'reason', reason, 'listings', array(
      select private.moderated_listing(properties)
      from unnest(ids) with ordinality as listed (id, turn)
      join public.properties using (id)
      order by turn
    ))
    from found
    order by ids[1] desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$function$;

CREATE OR REPLACE FUNCTION public.admin_reports(show text DEFAULT 'open'::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();

  with found as (
    select
      property_id,
      review_id,
      array_agg(id order by id desc) as ids,
      max(decided_at) as decided_at
    from public.reports
    where (status = 'Open') = (show = 'open')
    group by property_id, review_id
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', ids[1],
      'listing', coalesce(
        (select private.moderated_listing(properties) from public.properties where id = property_id),
        (select private.deleted_listing(flagged) from private.flagged_listings as flagged where id = property_id)
      ),
      'reviewId', review_id,
      'review', (select private.review_card(reviews) from public.reviews where id = review_id),
      'count', cardinality(ids),
      'reports', array(
        select jsonb_build_object(
          'id', id,
          'reason', reason,
          'details', details,
          'status', status,
          'reporter', case
            when is_automatic then 'The photo check'
            when reporter_id is not null then private.display_name(reporter_id)
          end,
          'createdAt', created_at
        )
        from public.reports
        where id = any (ids[:10])
        order by id desc
      )
    )
    from found
    order by decided_at desc, cardinality(ids) desc, ids[1]
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$function$;

CREATE OR REPLACE FUNCTION public.admin_unknown_places()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();

  select to_jsonb(array(
    select jsonb_build_object(
      'name', min(words),
      'town', min(town.name),
      'cityId', entry.city_id,
      'regionId', entry.region_id,
      'latitude', round(avg(listing.latitude)::numeric, 3),
      'longitude', round(avg(listing.longitude)::numeric, 3),
      'listingCount', count(*)
    )
    from private.search_entries as entry
    join public.properties as listing on listing.id = entry.property_id
    left join public.places as town on town.id = entry.city_id
    cross join trim(regexp_replace(listing.location, '[,(].*|\m(near|opposite|behind|off|close to)\M.*', '', 'i')) as own (words)
    where (entry.place_id in (entry.city_id, entry.region_id)) is not false
      and private.fold(words) <> ''
      and not exists (
        select
        from private.place_names
        where phrase in (private.fold(words), private.fold(words) || ' region')
          and place_id = entry.place_id
      )
    group by private.fold(words), entry.city_id, entry.region_id
    order by count(*) desc, 1
    limit 30
  ));
$function$;

CREATE OR REPLACE FUNCTION public.area_page(area text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
    'latest', private.listing_cards(private.matching_ids(filters, 3, 0))
  )
  into details;

  return jsonb_build_object(
    'found', true,
    'title', 'Rents and house prices in ' || label,
    'description', format(
      'What homes and land cost in %s, from the asking prices of %s on the market.',
      label, case total when 1 then '1 property' else to_char(total, 'FM999,999,990') || ' properties' end
    ),
    'image', private.preview_image((details #>> '{latest,0,id}')::bigint),
    'jsonLd', private.cards_json_ld(details -> 'latest'),
    'data', details
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.area_sitemap(page integer)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('pageCount', 1, 'entries', ARRAY(SELECT jsonb_build_object('parameters', jsonb_build_object('slug', places.slug), 'modified', date_trunc('second'::text, max(listed.newest))) AS jsonb_build_object FROM ((SELECT search_entries.place_id, search_entries.city_id, search_entries.region_id, max(search_entries.published_at) AS newest FROM private.search_entries WHERE (area_sitemap.page = 1) GROUP BY search_entries.place_id, search_entries.city_id, search_entries.region_id) listed JOIN public.places ON ((places.id = ANY (ARRAY[listed.place_id, listed.city_id, listed.region_id])))) GROUP BY places.slug ORDER BY places.slug));

CREATE OR REPLACE FUNCTION public.dispute_match(listing_id bigint, reason text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  others constant bigint[] := array_remove(private.offer_ids(listing_id), listing_id);
begin
  perform private.refuse_suspended_user();

  if not private.can_edit_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot edit this listing.';
  elsif others = '{}' then
    return;
  end if;

  insert into private.match_disputes (property_id, other_ids, reason)
  values (listing_id, others, private.checked_reason(reason))
  on conflict (property_id) do update set (other_ids, reason) = (excluded.other_ids, excluded.reason);

  perform private.separate_offer(listing_id) from private.offers where property_id = listing_id and not is_confirmed;
  perform private.notify_admins('matches_disputed', 'Listers have disputed matches', '/admin/matches');
end;
$function$;

CREATE OR REPLACE FUNCTION public.join_listings(listing_id bigint, other_id bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  pair constant bigint[] := array[listing_id, other_id];
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('offers'));

  if (select count(*) from public.properties where id = any (pair) and published_at is not null) < 2 then
    raise sqlstate 'PT404' using message = 'Give the numbers of two published listings.';
  elsif (select count(distinct listing_type = 'For Sale') from public.properties where id = any (pair)) > 1 then
    raise sqlstate 'PT400' using message = 'A sale and a rental cannot be set side by side.';
  end if;

  perform private.join_offers(listing_id, other_id, confirms => true);
  delete from private.match_disputes where property_id = any (pair);
  delete from private.separations as apart where array[property_id, apart.other_id] <@ private.offer_ids(listing_id);
  perform private.log_admin_action(format('Joined listings %s and %s', listing_id, other_id));
end;
$function$;

CREATE OR REPLACE FUNCTION public.listing_page(listing_id text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  wanted_id constant bigint := substring(listing_id from '^[1-9][0-9]{0,17}$');
  listing public.properties;
  details jsonb;
begin
  select * into listing
  from public.properties
  where id = wanted_id
    and (private.is_public_listing(id, status) or owner_id = auth.uid() or private.is_admin());

  if not found then
    return jsonb_build_object(
      'found', false,
      'title', 'Property not found',
      'description', null,
      'image', null,
      'jsonLd', null,
      'data', null
    );
  end if;

  details := private.listing_card(listing)
    || private.listing_whereabouts(listing)
    || private.listing_media(listing)
    || private.listing_terms(listing)
    || private.listing_people(listing)
    || jsonb_build_object(
      'description', listing.description,
      'furnishing', listing.furnishing,
      'amenities', listing.amenities,
      'reference', listing.reference,
      'confirmedAt', listing.confirmed_at,
      'isPublic', private.is_public_listing(listing.id, listing.status),
      'moderation', private.moderation_of(listing.id),
      'priceHistory', private.price_history(listing),
      'neighbourhoodMedian', private.neighbourhood_median(listing),
      'exchangeRates', private.stated_exchange_rates(),
      'allOffers', private.offers_of(listing.id),
      'areaPage', (
        select jsonb_build_object('name', name, 'slug', slug)
        from private.search_entries
        join public.places on places.id = search_entries.place_id
        where property_id = listing.id
      ),
      'similar', private.listing_cards(private.similar_listing_ids(listing))
    );

  return jsonb_build_object(
    'found', true,
    'title', listing.title,
    'description', private.listing_preview_text(details),
    'image', private.preview_image(listing.id),
    'jsonLd', private.listing_json_ld(details),
    'data', details
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.map_overview(filters jsonb DEFAULT '{}'::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  parsed constant private.search_filters := private.parse_search_filters(filters);
begin
  return (
    select jsonb_build_object(
      'searchedArea', case when parsed.west is not null then jsonb_build_object(
        'west', parsed.west, 'south', parsed.south, 'east', parsed.east, 'north', parsed.north
      ) end,
      'extent', case when bool_or(is_pinned) then jsonb_build_object(
        'west', min(longitude) filter (where is_pinned), 'south', min(latitude) filter (where is_pinned),
        'east', max(longitude) filter (where is_pinned), 'north', max(latitude) filter (where is_pinned)
      ) end,
      'unplaced', count(*) filter (where not is_pinned)
    )
    from private.matching_entries(parsed)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.match_places(addresses jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if jsonb_typeof(addresses) is distinct from 'array' or jsonb_array_length(addresses) > 50 then
    raise sqlstate 'PT400' using message = 'Send a list of at most 50 addresses.';
  end if;

  return to_jsonb(array(
    select jsonb_build_object(
      'placeId', place_id, 'isCertain', is_certain, 'isWhole', is_whole, 'suggestions', suggestions
    )
    from jsonb_array_elements(addresses) with ordinality as listed (address, turn)
    cross join private.match_place(
      address ->> 'text', (address ->> 'latitude')::float8, (address ->> 'longitude')::float8
    )
    order by turn
  ));
end;
$function$;

CREATE OR REPLACE FUNCTION public.record_photo_hashes(photo bigint, hashes text[], keys integer[], probes integer[])
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
 SET enable_seqscan TO 'off'
AS $function$
declare
  own private.photo_hashes;
begin
  update private.photo_hashes
  set hashes = record_photo_hashes.hashes::bit(144)[], keys = record_photo_hashes.keys
  where photo_id = photo
  returning * into own;

  with candidates as materialized (
    select property_id, stored.hashes from private.photo_hashes as stored where stored.keys && probes limit 200
  ),
  listings as (
    select property_id from candidates where private.is_same_picture(own.hashes, candidates.hashes)
    union
    select other_id from private.shared_photos where property_id = own.property_id
    except
    select own.property_id
    limit 20
  ),
  pairs as materialized (
    select mine.photo_id, theirs.photo_id as other_photo_id, mine.property_id, theirs.property_id as other_id
    from listings
    join private.photo_hashes as theirs using (property_id)
    join private.photo_hashes as mine on mine.property_id = own.property_id
    where case
      -- Its other photos were compared with this listing's when the two were first linked.
      when mine.photo_id = photo or not exists (
        select from private.shared_photos where (property_id, other_id) = (own.property_id, listings.property_id)
      ) then private.is_same_picture(mine.hashes, theirs.hashes)
    end
  )
  insert into private.shared_photos
  select * from pairs
  union all
  select other_photo_id, photo_id, other_id, property_id from pairs
  on conflict do nothing;

  perform private.match_listing(own.property_id);
end;
$function$;

CREATE OR REPLACE FUNCTION public.search_page(filters jsonb DEFAULT '{}'::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  page_size constant integer := 12;
  parsed constant private.search_filters := private.parse_search_filters(filters);
  total constant integer := private.count_matches(parsed);
  page_count constant integer := greatest(ceil(total::numeric / page_size), 1);
  page constant integer := least(parsed.page, page_count);
  ids constant bigint[] := private.page_of_ids(parsed, total, page_size, (page - 1) * page_size);
  cards constant jsonb := private.listing_cards(ids);
  title constant text := private.search_title(parsed);
begin
  return jsonb_build_object(
    'found', true,
    'title', title,
    'description', format(
      '%s: %s %s, with prices in cedis and the fees that each lister states.',
      title,
      to_char(total, 'FM999,999,990'),
      case total when 1 then 'listing' else 'listings' end
    ),
    'image', private.preview_image(ids[1]),
    'jsonLd', private.cards_json_ld(cards),
    'data', jsonb_build_object(
      'listings', private.with_distances(cards, parsed),
      'total', total,
      'page', page,
      'pageCount', page_count,
      'pageSize', page_size,
      'filters', private.describe_search_filters(parsed)
    ) || private.search_choices(parsed)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.split_listing(listing_id bigint)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();
  select private.separate_offer(listing_id);
  delete from private.match_disputes where property_id = listing_id;
  select private.log_admin_action(format('Split listing %s from its matches', listing_id));
$function$;

CREATE OR REPLACE FUNCTION public.suggest_places(typed text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with endings as (
    select parts[1] as before, private.fold(parts[2]) as ending, word_count
    from generate_series(1, 4) as word_count
    cross join regexp_match(
      rtrim(left(typed, 200)),
      format('^(|.*\s)(\S+(?:\s+\S+){%s})$', word_count - 1)
    ) as parts
    where length(private.fold(parts[2])) >= 2
  ),
  names as materialized (
    select place_id as id, phrase from private.place_names
    union all
    -- With its town, for whoever has typed on past the name.
    select id, private.fold(label)
    from private.place_paths
    where id in (
      select place_id
      from private.place_names
      join endings on starts_with(ending, phrase || ' ')
    )
  ),
  candidates as (
    select distinct on (id) id, before, word_count, closeness
    from endings
    cross join names
    cross join lateral (
      select case
        when phrase = ending then 0
        when starts_with(phrase, ending) then 1
        when strpos(phrase, ' ' || ending) > 0 and length(ending) >= 3 then 2
        when extensions.levenshtein_less_equal(ending, phrase, 2) > 2 then null
        when private.is_misspelt_place(ending, phrase) then 3
      end
    ) as fit (closeness)
    where closeness is not null
    order by id, word_count desc, closeness
  )
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'slug', slug, 'label', label, 'search', before || label)
    from candidates
    join public.places using (id)
    join private.place_paths using (id)
    -- "east leg" is about East Legon, not about whatever begins with "leg".
    where word_count = (select max(word_count) from candidates)
    order by
      closeness,
      slug = any (private.main_cities()) desc,
      (select true from private.search_entries where place_id = places.id limit 1),
      is_broad desc,
      places.id
    limit 6
  ));
$function$;

CREATE OR REPLACE FUNCTION public.unhashed_photos()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN to_jsonb(ARRAY(SELECT jsonb_build_object('id', property_photos.id, 'bucket', 'listing-photos', 'path', property_photos.card_path) AS jsonb_build_object FROM ((SELECT photo_hashes.photo_id FROM private.photo_hashes WHERE (photo_hashes.hashes IS NULL) ORDER BY photo_hashes.photo_id DESC LIMIT 5) waiting JOIN public.property_photos ON ((property_photos.id = waiting.photo_id)))));

CREATE OR REPLACE FUNCTION public.usual_prices(place_ids integer[])
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select to_jsonb(array(
    select jsonb_build_object('placeId', place_id, 'deal', deal, 'band', band, 'median', median)
    from unnest(place_ids[:20]) as place_id
    cross join private.area_figures(place_id, false)
    where count >= 5
  ));
$function$;

ALTER TABLE "private"."match_disputes" ADD CONSTRAINT "match_disputes_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."offers" ADD CONSTRAINT "offers_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."photo_hashes" ADD CONSTRAINT "photo_hashes_photo_id_fkey" FOREIGN KEY (photo_id) REFERENCES public.property_photos(id) ON DELETE CASCADE;

ALTER TABLE "private"."photo_hashes" ADD CONSTRAINT "photo_hashes_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."place_names" ADD CONSTRAINT "place_names_place_id_fkey" FOREIGN KEY (place_id) REFERENCES public.places(id) ON DELETE CASCADE;

ALTER TABLE "private"."separations" ADD CONSTRAINT "separations_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."shared_photos" ADD CONSTRAINT "shared_photos_other_photo_id_fkey" FOREIGN KEY (other_photo_id) REFERENCES private.photo_hashes(photo_id) ON DELETE CASCADE;

ALTER TABLE "private"."shared_photos" ADD CONSTRAINT "shared_photos_photo_id_fkey" FOREIGN KEY (photo_id) REFERENCES private.photo_hashes(photo_id) ON DELETE CASCADE;

ALTER TABLE "private"."shared_photos" ADD CONSTRAINT "shared_photos_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "public"."properties" ADD CONSTRAINT "properties_dollar_price_check" CHECK (((dollar_price >= 1) AND ((dollar_price)::numeric <= '10000000000000'::numeric)));

ALTER TABLE "public"."properties" ADD CONSTRAINT "properties_plot_size_check" CHECK (((char_length(plot_size) >= 1) AND (char_length(plot_size) <= 40)));

CREATE VIEW "private"."filter_phrases" WITH (security_invoker=true) AS  SELECT fixed.parameter,
    fixed.value,
    unnest((fixed.phrases)::text[]) AS phrase
   FROM ( VALUES ('type'::text,'rent'::text,'{rent or lease,lease or rent,rent lease,lease rent,rent or for lease,for lease or rent}'::text), ('type'::text,''::text,'{sale or rent,rent or sale,buy or rent,rent or buy,for sale or rent,for rent or sale}'::text), ('type'::text,''::text,'{for sale or for rent,for rent or for sale}'::text), ('propertyType'::text,'shop'::text,'{shop space,retail space}'::text), ('propertyType'::text,'warehouse'::text,'{warehouse space}'::text), ('propertyType'::text,'room'::text,'{room,rooms}'::text), (NULL::text,NULL::text,'{store room,living room,dining room,guest room,laundry room,study room,sitting room}'::text), (NULL::text,NULL::text,'{with store,with a store,and store,with room}'::text), ('sort'::text,'price-asc'::text,'{cheap,cheapest,affordable}'::text)) fixed(parameter, value, phrases)
UNION ALL
 SELECT vocabulary.parameter,
    vocabulary.value,
    vocabulary.phrase
   FROM private.vocabulary
  WHERE (vocabulary.parameter <> 'rooms'::text)
UNION ALL
 SELECT vocabulary.parameter,
    vocabulary.value,
    (vocabulary.phrase || 's'::text) AS phrase
   FROM private.vocabulary
  WHERE (vocabulary.parameter = 'propertyType'::text);;

CREATE VIEW "private"."place_paths" WITH (security_invoker=true) AS  SELECT place.id,
    city.id AS city_id,
    region.id AS region_id,
    region.name AS region,
        CASE place.kind
            WHEN 'neighbourhood'::text THEN ((place.name || ', '::text) || city.name)
            WHEN 'city'::text THEN (place.name ||
            CASE
                WHEN (EXISTS ( SELECT
                   FROM public.places
                  WHERE ((places.name = place.name) AND (places.id <> place.id)))) THEN ((', '::text || region.name) || ' Region'::text)
                ELSE ''::text
            END)
            ELSE (place.name || ' Region'::text)
        END AS label,
    array_to_string(((ARRAY[place.name, city.name] || place.spellings) || city.spellings), ' '::text) AS names
   FROM ((public.places place
     LEFT JOIN public.places city ON ((city.id =
        CASE place.kind
            WHEN 'city'::text THEN place.id
            ELSE place.city_id
        END)))
     JOIN public.places region ON ((region.id = COALESCE(place.region_id, place.id))));;

CREATE OR REPLACE FUNCTION private.searchable_text(listing public.properties, place private.place_paths)
 RETURNS TABLE(weight "char", words text)
 LANGUAGE sql
 STABLE
AS $function$
  select weight::"char", private.fold(private.usual_words(array_to_string(parts, ' ')))
  from (values
    ('A', array[place.names]),
    ('B', array[listing.title, listing.location, listing.subcategory, listing.reference]),
    ('C', array[listing.listing_type, listing.category, listing.bedrooms || ' bedroom']),
    ('D', array[listing.description, listing.furnishing, place.region] || listing.amenities)
  ) as sections (weight, parts);
$function$;

CREATE OR REPLACE FUNCTION public.place_list()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN to_jsonb(ARRAY(SELECT jsonb_build_object('id', places.id, 'kind', places.kind, 'name', places.name, 'label', path.label, 'cityId', path.city_id, 'regionId', path.region_id, 'latitude', places.latitude, 'longitude', places.longitude) AS jsonb_build_object FROM (public.places JOIN private.place_paths path USING (id)) ORDER BY places.id));

CREATE INDEX landmarks_phrases_idx ON private.landmarks USING gin (phrases);

CREATE INDEX offers_group_id_idx ON private.offers USING btree (group_id);

CREATE INDEX photo_hashes_keys_idx ON private.photo_hashes USING gin (keys) WITH (fastupdate=off);

CREATE INDEX photo_hashes_photo_id_idx ON private.photo_hashes USING btree (photo_id) WHERE (hashes IS NULL);

CREATE INDEX photo_hashes_property_id_idx ON private.photo_hashes USING btree (property_id);

CREATE INDEX place_names_place_id_idx ON private.place_names USING btree (place_id);

CREATE INDEX search_entries_facets_idx ON private.search_entries USING gin (facets);

CREATE INDEX search_entries_latitude_longitude_x_y_z_property_id_publish_idx ON private.search_entries USING btree (latitude, longitude) INCLUDE (x, y, z, property_id, published_at, comparison_price, listing_type, bedrooms, city_id, is_pinned);

CREATE INDEX search_entries_reference_idx ON private.search_entries USING btree (reference) WHERE (reference IS NOT NULL);

CREATE INDEX shared_photos_other_photo_id_idx ON private.shared_photos USING btree (other_photo_id);

CREATE INDEX shared_photos_property_id_other_id_idx ON private.shared_photos USING btree (property_id, other_id);

CREATE INDEX places_city_id_idx ON public.places USING btree (city_id);

CREATE INDEX places_name_idx ON public.places USING btree (name);

CREATE INDEX properties_dollar_price_price_idx ON public.properties USING btree (dollar_price) INCLUDE (price) WHERE (dollar_price IS NOT NULL);

CREATE TRIGGER follow_dollar_rate AFTER INSERT OR UPDATE ON public.exchange_rates FOR EACH STATEMENT EXECUTE FUNCTION private.follow_dollar_rate();

CREATE TRIGGER file_place_names AFTER INSERT OR UPDATE OF name, spellings ON public.places FOR EACH ROW EXECUTE FUNCTION private.file_place_names();

CREATE TRIGGER index_listings_in_place AFTER UPDATE OF name, spellings, city_id, region_id, latitude, longitude ON public.places FOR EACH ROW EXECUTE FUNCTION private.index_listings_in_place();

CREATE TRIGGER convert_dollar_price BEFORE INSERT OR UPDATE ON public.properties FOR EACH ROW WHEN ((new.dollar_price IS NOT NULL)) EXECUTE FUNCTION private.convert_dollar_price();

CREATE TRIGGER index_changed_listing AFTER INSERT OR UPDATE OF status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing, amenities, place_id, location, price, price_period, cash_to_move_in, lease_term_months, deposit_months, deposit_percent, commission_months, commission_percent, published_at, latitude, longitude, reference, dollar_price, area, plot_width, plot_length, plot_size, tenure, land_documents, is_from_owner ON public.properties FOR EACH ROW EXECUTE FUNCTION private.index_changed_listing();

CREATE TRIGGER index_facets AFTER UPDATE ON public.properties FOR EACH ROW WHEN ((old.agent_id IS DISTINCT FROM new.agent_id)) EXECUTE FUNCTION private.index_facets();

CREATE TRIGGER match_changed_listing AFTER UPDATE OF status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, area, plot_width, plot_length, plot_size, place_id, location, latitude, price, price_period, dollar_price ON public.properties FOR EACH ROW WHEN ((new.published_at IS NOT NULL)) EXECUTE FUNCTION private.match_changed_listing();

CREATE TRIGGER record_asking_price AFTER INSERT OR UPDATE OF status, listing_type, price, price_period, dollar_price ON public.properties FOR EACH ROW WHEN (((new.status <> ALL (ARRAY['Draft'::text, 'Withdrawn'::text])) AND (new.price IS NOT NULL))) EXECUTE FUNCTION private.record_asking_price();

CREATE TRIGGER match_changed_listing AFTER DELETE ON public.property_photos FOR EACH ROW WHEN ((pg_trigger_depth() = 0)) EXECUTE FUNCTION private.match_changed_listing();

CREATE TRIGGER queue_photo AFTER INSERT ON public.property_photos FOR EACH ROW EXECUTE FUNCTION private.queue_photo();

REVOKE ALL ON FUNCTION "private"."address_words"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."are_different_properties"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."area_figures"(integer, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."area_prices"(integer, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."areas_within"(public.places) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."centre_of"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."cheaper_places"(public.places, boolean, text, text, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."convert_dollar_price"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."convert_remaining_prices"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."currency_in"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."describe_facets"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."describe_search_filters"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."dollars_in_pesewas"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."entries_in"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."facets_of"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."file_place_names"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_place"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_places"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_dollar_rate"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follows_nearness"(text[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_match"(private.search_filters, tsquery) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_facets"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_repeat"(bigint, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_same_picture"(bit[], bit[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_same_property"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_unit"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."join_offers"(bigint, bigint, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."kilometres_apart"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."kilometres_between"(double precision, double precision, double precision, double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."land_area"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_card"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_cards"(bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_whereabouts"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."loosened"(private.search_filters, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."main_cities"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."match_changed_listing"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."match_listing"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."match_place"(text, double precision, double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."moderated_listing"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."offer_ids"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."offer_summary"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."offers_of"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."only_ranks"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_offers"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_listing_card"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."parse_centre"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."parse_parameters"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."parse_price"(text, numeric) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."photo_overlap"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."phrases_of"(public.places) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."place_mentions"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."place_named_in"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."places_agree"(public.places, public.places) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."places_in_search"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."places_meant"(text[], double precision, double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."plot_in"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."position_of"(public.properties, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."price_band"(text, smallint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."price_ratio"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."price_trend"(integer, boolean, text, text, bigint, bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."queue_photo"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_advance"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_budget"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."reference_in"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."renames_place"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."repeats_among"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."report_reused_photos"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_choices"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_cities"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_place_id"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_title"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."searchable_text"(public.properties, private.place_paths) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."separate_offer"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."unit_marks"(public.properties, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."usual_words"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_listed"(jsonb, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."admin_matches"(text, integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."admin_matches"(text, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_matches"(text, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_unknown_places"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."admin_unknown_places"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_unknown_places"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."area_page"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."area_page"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."area_page"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."area_sitemap"(integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."area_sitemap"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."area_sitemap"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."dispute_match"(bigint, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."dispute_match"(bigint, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."dispute_match"(bigint, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."join_listings"(bigint, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."join_listings"(bigint, bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_listings"(bigint, bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."match_places"(jsonb) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."match_places"(jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."match_places"(jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "public"."place_list"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."place_list"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."place_list"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."record_photo_hashes"(bigint, text[], integer[], integer[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."record_photo_hashes"(bigint, text[], integer[], integer[]) TO "service_role";

REVOKE ALL ON FUNCTION "public"."split_listing"(bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."split_listing"(bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."split_listing"(bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."unhashed_photos"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."unhashed_photos"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."usual_prices"(integer[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."usual_prices"(integer[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."usual_prices"(integer[]) TO "service_role";

REVOKE ALL ("dollar_price") ON TABLE "public"."properties" FROM "authenticated";

GRANT INSERT ("dollar_price"), UPDATE ("dollar_price") ON TABLE "public"."properties" TO "authenticated";

REVOKE ALL ("is_from_owner") ON TABLE "public"."properties" FROM "authenticated";

GRANT INSERT ("is_from_owner"), UPDATE ("is_from_owner") ON TABLE "public"."properties" TO "authenticated";

REVOKE ALL ("plot_size") ON TABLE "public"."properties" FROM "authenticated";

GRANT INSERT ("plot_size"), UPDATE ("plot_size") ON TABLE "public"."properties" TO "authenticated";

insert into private.personal_data (source, link_column, label, leave_out, withheld, kept)
overriding system value
values
  ('private.photo_hashes', 'property_id', NULL, '{}', 'An index of the photos', NULL),
  ('private.shared_photos', 'property_id', NULL, '{}', 'An index of the photos', NULL),
  ('private.offers', 'property_id', NULL, '{}', 'An index of the listings', NULL),
  ('private.separations', 'property_id', NULL, '{}', 'An index of the listings', NULL),
  ('private.match_disputes', 'property_id', NULL, '{}', NULL, NULL);

insert into private.property_types (id, slug, name, plural, broader_slug)
overriding system value
values
  ('14', 'room', 'Any room', 'Rooms', NULL),
  ('15', 'hostel', 'Hostel', 'Hostels', 'room');

update private.property_types
set (slug, name, plural, broader_slug) = row('chamber-and-hall', 'Chamber and hall', 'Chamber and hall homes', 'room')
where (id::text) = ('7');

update private.property_types
set (slug, name, plural, broader_slug) = row('single-room', 'Single room', 'Single rooms', 'room')
where (id::text) = ('8');

insert into private.vocabulary (phrase, parameter, value)
overriding system value
values
  ('2 let', 'type', 'rent'),
  ('4 lease', 'type', 'lease'),
  ('4 rent', 'type', 'rent'),
  ('4 sale', 'type', 'buy'),
  ('4rent', 'type', 'rent'),
  ('4sale', 'type', 'buy'),
  ('allocation letter', 'documents', 'allocation-note'),
  ('allocation note', 'documents', 'allocation-note'),
  ('allocation paper', 'documents', 'allocation-note'),
  ('apartment', 'propertyType', 'apartment'),
  ('appartment', 'propertyType', 'apartment'),
  ('apt', 'propertyType', 'apartment'),
  ('aptmt', 'propertyType', 'apartment'),
  ('bath', 'rooms', 'Baths'),
  ('bath room', 'rooms', 'Baths'),
  ('bathroom', 'rooms', 'Baths'),
  ('bd', 'rooms', 'Beds'),
  ('bdr', 'rooms', 'Beds'),
  ('bdrm', 'rooms', 'Beds'),
  ('bdroom', 'rooms', 'Beds'),
  ('bed', 'rooms', 'Beds'),
  ('bed rm', 'rooms', 'Beds'),
  ('bed room', 'rooms', 'Beds'),
  ('bedrm', 'rooms', 'Beds'),
  ('bedrom', 'rooms', 'Beds'),
  ('bedroom', 'rooms', 'Beds'),
  ('bedroomed', 'rooms', 'Beds'),
  ('bhk', 'rooms', 'Beds'),
  ('br', 'rooms', 'Beds'),
  ('brm', 'rooms', 'Beds'),
  ('bth', 'rooms', 'Baths'),
  ('bungalow', 'propertyType', 'bungalow'),
  ('buy', 'type', 'buy'),
  ('buying', 'type', 'buy'),
  ('by owner', 'terms', 'owner'),
  ('chamber and hall', 'propertyType', 'chamber-and-hall'),
  ('chamber hall', 'propertyType', 'chamber-and-hall'),
  ('chamber n hall', 'propertyType', 'chamber-and-hall'),
  ('chamber nd hall', 'propertyType', 'chamber-and-hall'),
  ('commission free', 'terms', 'no-commission'),
  ('condo', 'propertyType', 'apartment'),
  ('direct from landlord', 'terms', 'owner'),
  ('direct from owner', 'terms', 'owner'),
  ('direct from the owner', 'terms', 'owner'),
  ('direct landlord', 'terms', 'owner'),
  ('direct owner', 'terms', 'owner'),
  ('duplex', 'propertyType', 'house'),
  ('farmland', 'propertyType', 'land'),
  ('flat', 'propertyType', 'apartment'),
  ('for hire', 'type', 'rent'),
  ('for lease', 'type', 'lease'),
  ('for rent', 'type', 'rent'),
  ('for sale', 'type', 'buy'),
  ('forlease', 'type', 'lease'),
  ('forrent', 'type', 'rent'),
  ('forsale', 'type', 'buy'),
  ('free hold', 'tenure', 'freehold'),
  ('free viewing', 'terms', 'no-viewing-fee'),
  ('freehold', 'tenure', 'freehold'),
  ('from landlord', 'terms', 'owner'),
  ('from owner', 'terms', 'owner'),
  ('from the landlord', 'terms', 'owner'),
  ('from the owner', 'terms', 'owner'),
  ('fully furnished', 'furnishing', 'furnished'),
  ('furnished', 'furnishing', 'furnished'),
  ('hall and chamber', 'propertyType', 'chamber-and-hall'),
  ('hall n chamber', 'propertyType', 'chamber-and-hall'),
  ('homestel', 'propertyType', 'hostel'),
  ('hostel', 'propertyType', 'hostel'),
  ('house', 'propertyType', 'house'),
  ('hse', 'propertyType', 'house'),
  ('indenture', 'documents', 'indenture'),
  ('land', 'propertyType', 'land'),
  ('land title', 'documents', 'title-certificate'),
  ('land title certificate', 'documents', 'title-certificate'),
  ('lease', 'type', 'lease'),
  ('lease hold', 'tenure', 'leasehold'),
  ('leasehold', 'tenure', 'leasehold'),
  ('leasing', 'type', 'lease'),
  ('letting', 'type', 'rent'),
  ('long lease', 'type', 'lease'),
  ('mansion', 'propertyType', 'house'),
  ('no agency fee', 'terms', 'no-commission'),
  ('no agency fees', 'terms', 'no-commission'),
  ('no agent', 'terms', 'owner'),
  ('no agent fee', 'terms', 'no-commission'),
  ('no agent fees', 'terms', 'no-commission'),
  ('no agents', 'terms', 'owner'),
  ('no comm', 'terms', 'no-commission'),
  ('no commission', 'terms', 'no-commission'),
  ('no moving fee', 'terms', 'no-viewing-fee'),
  ('no viewing fee', 'terms', 'no-viewing-fee'),
  ('no viewing fees', 'terms', 'no-viewing-fee'),
  ('not furnished', 'furnishing', 'unfurnished'),
  ('office', 'propertyType', 'office'),
  ('office space', 'propertyType', 'office'),
  ('on sale', 'type', 'buy'),
  ('outright sale', 'type', 'buy'),
  ('owner direct', 'terms', 'owner'),
  ('part furnished', 'furnishing', 'semi-furnished'),
  ('partially furnished', 'furnishing', 'semi-furnished'),
  ('partly furnished', 'furnishing', 'semi-furnished'),
  ('penthouse', 'propertyType', 'penthouse'),
  ('plot', 'propertyType', 'land'),
  ('purchase', 'type', 'buy'),
  ('registered', 'documents', 'title-certificate'),
  ('rent', 'type', 'rent'),
  ('rental', 'type', 'rent'),
  ('rentals', 'type', 'rent'),
  ('renting', 'type', 'rent'),
  ('sale', 'type', 'buy'),
  ('sales', 'type', 'buy'),
  ('self contained room', 'propertyType', 'single-room'),
  ('sell', 'type', 'buy'),
  ('selling', 'type', 'buy'),
  ('semi furnished', 'furnishing', 'semi-furnished'),
  ('semifurnished', 'furnishing', 'semi-furnished'),
  ('shop', 'propertyType', 'shop'),
  ('single rm', 'propertyType', 'single-room'),
  ('single room', 'propertyType', 'single-room'),
  ('site plan', 'documents', 'site-plan'),
  ('siteplan', 'documents', 'site-plan'),
  ('store', 'propertyType', 'shop'),
  ('title', 'documents', 'title-certificate'),
  ('title certificate', 'documents', 'title-certificate'),
  ('title deed', 'documents', 'title-certificate'),
  ('titled', 'documents', 'title-certificate'),
  ('to buy', 'type', 'buy'),
  ('to lease', 'type', 'lease'),
  ('to let', 'type', 'rent'),
  ('to rent', 'type', 'rent'),
  ('toilet', 'rooms', 'Baths'),
  ('tolet', 'type', 'rent'),
  ('town house', 'propertyType', 'townhouse'),
  ('townhouse', 'propertyType', 'townhouse'),
  ('un furnished', 'furnishing', 'unfurnished'),
  ('unfurnished', 'furnishing', 'unfurnished'),
  ('villa', 'propertyType', 'villa'),
  ('warehouse', 'propertyType', 'warehouse'),
  ('wash room', 'rooms', 'Baths'),
  ('washroom', 'rooms', 'Baths'),
  ('wc', 'rooms', 'Baths'),
  ('without agent', 'terms', 'owner'),
  ('without agent fee', 'terms', 'no-commission'),
  ('without agent fees', 'terms', 'no-commission'),
  ('without an agent', 'terms', 'owner'),
  ('without commission', 'terms', 'no-commission'),
  ('without viewing fee', 'terms', 'no-viewing-fee');

insert into private.scheduled_jobs (function_name, every, last_error)
overriding system value
values
  ('private.convert_remaining_prices', '00:00:15', NULL);

insert into private.notice_kinds (name, channels, topic)
overriding system value
values
  ('matches_disputed', '{inbox}', NULL);

insert into private.facets (parameter, value, label, sort_order)
overriding system value
values
  ('documents', 'allocation-note', 'Allocation note', '9'),
  ('documents', 'indenture', 'Indenture', '7'),
  ('documents', 'site-plan', 'Site plan', '8'),
  ('documents', 'title-certificate', 'Title certificate', '6'),
  ('tenure', 'freehold', 'Freehold', '5'),
  ('tenure', 'leasehold', 'Leasehold', '4'),
  ('terms', 'no-commission', 'No commission', '2'),
  ('terms', 'no-viewing-fee', 'No viewing fee', '1'),
  ('terms', 'owner', 'Direct from the owner', '3');

-- Photos that were uploaded before are hashed in the background.
insert into private.photo_hashes (photo_id, property_id)
select photo.id, property_id
from public.property_photos as photo
join public.properties on properties.id = property_id
where not is_sample;
