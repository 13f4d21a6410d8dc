set local check_function_bodies = off;

DROP POLICY "Agents keep their own contact" ON "public"."agent_contacts";

DROP POLICY "Anyone reads agents" ON "public"."agents";

DROP TRIGGER "publish_position" ON "public"."property_positions";

DROP INDEX "private"."search_entries_bedrooms_comparison_price_bathrooms_furnishi_idx";

DROP INDEX "private"."search_entries_cash_to_move_in_idx";

DROP INDEX "private"."search_entries_category_idx";

DROP INDEX "private"."search_entries_city_id_published_at_property_id_comparison__idx";

DROP INDEX "private"."search_entries_comparison_price_idx";

DROP INDEX "private"."search_entries_comparison_price_property_id_published_at_li_idx";

DROP INDEX "private"."search_entries_latitude_longitude_x_y_z_property_id_publish_idx";

DROP INDEX "private"."search_entries_listing_type_comparison_price_category_idx";

DROP INDEX "private"."search_entries_location_geog_idx";

DROP INDEX "private"."search_entries_place_id_idx";

DROP INDEX "private"."search_entries_published_at_property_id_idx";

DROP INDEX "private"."search_entries_region_id_comparison_price_listing_type_bedr_idx";

DROP FUNCTION "private"."agent_recipient"(bigint);

DROP FUNCTION "private"."bookable_agent"(private.published_agents);

DROP FUNCTION "private"."find_amenities"(text[]);

DROP FUNCTION "private"."is_public_agent_photo"(text);

DROP FUNCTION "private"."is_same_property"(public.properties, public.properties);

DROP FUNCTION "private"."are_different_properties"(public.properties, public.properties);

DROP FUNCTION "private"."is_trusted_lister"(uuid);

DROP VIEW "private"."published_agents";

DROP FUNCTION "private"."agent_id_of"(uuid);

DROP FUNCTION "private"."is_unit"(public.properties);

DROP FUNCTION "private"."find_property_types"(text, text, text);

DROP FUNCTION "private"."matching_ids"(private.search_filters, integer, integer);

DROP FUNCTION "private"."page_of_ids"(private.search_filters, integer, integer, integer);

DROP FUNCTION "private"."published_numbers"(bigint);

DROP FUNCTION "private"."repeats_among"(private.search_filters);

DROP FUNCTION "private"."text_queries"(text);

DROP FUNCTION "private"."verified_numbers"(uuid);

DROP FUNCTION "public"."agency_sitemap"(integer);

DROP VIEW "private"."agency_profiles";

DROP FUNCTION "private"."is_suspended"(uuid);

DROP FUNCTION "public"."import_listings"(jsonb);

DROP FUNCTION "private"."import_listing"(jsonb, bigint);

ALTER TYPE "private"."search_filters" DROP ATTRIBUTE "repeat_ids" CASCADE;

ALTER TABLE "private"."search_entries" ADD COLUMN "lot" real NOT NULL DEFAULT 0;

ALTER TABLE "private"."search_entries" ADD COLUMN "offer_group" bigint;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "each_word" tsquery[] CASCADE;

ALTER TYPE "private"."search_filters" ADD ATTRIBUTE "sample" real CASCADE;

CREATE OR REPLACE FUNCTION private.agent_id_of(account_id uuid)
 RETURNS bigint
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return (select id from public.agents where user_id = account_id);
end;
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
    from private.entries_in(area_prices.area) as entry
    join public.properties as listing on listing.id = entry.property_id
    where is_sample = of_samples
      and (offer_group is null or not private.is_repeat(entry.property_id))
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
$function$;

CREATE OR REPLACE FUNCTION private.best_ids(filters private.search_filters, take integer)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET client_min_messages TO 'warning'
AS $function$
declare
  scoring private.search_filters := filters;
  is_named boolean;
  sampled record;
  reaching integer;
  ids bigint[] := '{}';
begin
  scoring.sort := 'newest';

  foreach is_named in array case when filters.named_place_id is null then '{f}' else '{t,f}' end::boolean[] loop
    scoring.named_place_id := case when is_named then filters.named_place_id end;
    scoring.all_words := filters.all_words;
    sampled := private.sample_matches(scoring);

    for scoring.all_words in select * from private.score_queries(filters.each_word, filters.all_words, filters.is_loose) loop
      select count(*) / sampled.share into reaching
      from unnest(sampled.ids) as id
      where (select scoring.all_words is null or document @@ scoring.all_words from private.search_entries where property_id = id);
      ids := ids || private.without(private.ordered_ids(scoring, reaching, take), ids);

      if cardinality(ids) >= take then
        return ids[:take];
      end if;
    end loop;
  end loop;

  return ids;
end;
$function$;

CREATE OR REPLACE FUNCTION private.count_matches(filters private.search_filters)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_seqscan TO 'off'
 SET random_page_cost TO '1.1'
 SET work_mem TO '32MB'
AS $function$
declare
  at_least constant integer := (
    select greatest(sqrt(cardinality(ids)) - 1.5, 0) ^ 2 / share from private.sample_matches(filters) where share > 0
  );
begin
  if at_least >= 1000 then
    return trunc(at_least, 1 - length(at_least::text));
  end if;

  return (
    select case
      when count(*) > 1000 and at_least is not null then 1000
      else count(*) - count(offer_group) + count(distinct offer_group)
    end
    from (
      select offer_group from private.matching_entries(filters) limit case when at_least is not null then 1001 end
    ) as found
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.draw_lot(listing_id bigint, north double precision, east double precision)
 RETURNS real
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return case
    when north is not null and not exists (
      select
      from private.search_entries
      where lot = 0
        and latitude between floor(north * 10) / 10 and floor(north * 10 + 1) / 10
        and longitude between floor(east * 10) / 10 and floor(east * 10 + 1) / 10
      offset 3
    ) then 0
    else ((hashint8(listing_id) & 1048575) + 1) / 1048576.0
  end;
end;
$function$;

CREATE OR REPLACE FUNCTION private.entries_in(area integer)
 RETURNS SETOF private.search_entries
 LANGUAGE sql
 STABLE
AS $function$
  (select * from private.search_entries where region_id = area order by published_at desc limit 5000)
  union all
  (select * from private.search_entries where city_id = area order by published_at desc limit 5000)
  union all
  (
    select *
    from private.search_entries
    where place_id = area and (select kind from public.places where id = area) = 'neighbourhood'
    order by published_at desc
    limit 5000
  );
$function$;

CREATE OR REPLACE FUNCTION private.estimate_matches(filters private.search_filters)
 RETURNS integer
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (select cardinality(ids) / share from private.sample_matches(filters));
end;
$function$;

CREATE OR REPLACE FUNCTION private.find_amenities(names_or_slugs text[])
 RETURNS integer[]
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  wanted constant text[] := array(select private.fold(unnest(names_or_slugs)));
begin
  return array(
    select id from public.amenities where wanted <> '{}' and array[private.fold(name), private.fold(slug)] && wanted order by id
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.find_property_types(category text, subcategory text, title text)
 RETURNS text[]
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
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
    from concat(' ', private.fold(concat_ws(' ', category, subcategory, title)), ' ') as words
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.first_ids(filters private.search_filters, total integer, take integer)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  is_large constant boolean := total > 500 and private.small_sample() is not null;
  fetched integer := take * 1.1 + 12;
  ids bigint[];
  shown bigint[];
begin
  if is_large and private.may_be_rounded(total) and filters.sort not in ('distance', 'relevance') then
    total := greatest(total, private.estimate_matches(filters));
  end if;
  loop
    ids := case
      when is_large and filters.sort = 'distance' then private.nearest_ids(filters, total, fetched)
      when is_large and filters.sort = 'relevance' and filters.each_word <> '{}' then private.best_ids(filters, fetched)
      else private.ordered_ids(filters, total, fetched)
    end;
    shown := private.without(ids, private.repeats_among(filters, ids));

    if cardinality(shown) >= take or cardinality(ids) < fetched then
      return shown[:take];
    end if;
    fetched := fetched * 2;
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.has_match(filters private.search_filters, words tsquery)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_seqscan TO 'off'
AS $function$
begin
  filters.all_words := words;
  if private.estimate_matches(filters) > 0 then
    return true;
  end if;

  return exists (select from private.matching_entries(filters));
end;
$function$;

CREATE OR REPLACE FUNCTION private.import_obstacle(item jsonb, owned_agency bigint)
 RETURNS text
 LANGUAGE plpgsql
AS $function$
declare
  stored public.properties;
  pin public.property_positions;
  contact public.property_contacts;
begin
  if not item ? 'id' then
    return case
      when exists (select from public.properties where owner_id = auth.uid() and reference = item #>> '{columns,reference}')
        or exists (select from public.properties where agency_id = owned_agency and reference = item #>> '{columns,reference}')
        or exists (select from public.property_imports where fingerprint = item ->> 'fingerprint')
      then 'stored'
    end;
  end if;

  select * into stored
  from public.properties
  where id = (item ->> 'id')::bigint
    and (owner_id = auth.uid() or agency_id = owned_agency)
  for update;

  if not found then
    return 'missing';
  elsif (stored.version <> (item ->> 'version')::integer) is not true then
    return null;
  end if;

  -- The newer version may be this very change.
  select * into pin from public.property_positions where property_id = stored.id;
  select * into contact from public.property_contacts where property_id = stored.id;

  return case
    when to_jsonb(stored) <> to_jsonb(stored) || (item -> 'columns')
      or not to_jsonb(pin) @> coalesce(item -> 'position', '{}')
      or not to_jsonb(contact) @> coalesce(item -> 'contact', '{}')
      or stored.owner_id <> (item ->> 'agent')::uuid
      or item -> 'notes' <> public.editable_listing(stored.id) #> '{fields,notes}'
    then 'edited'
    else 'stored'
  end;
exception when data_exception then
  return 'invalid';
end;
$function$;

CREATE OR REPLACE FUNCTION private.import_rows(items jsonb[])
 RETURNS text
 LANGUAGE plpgsql
AS $function$
declare
  changes jsonb;
begin
  if coalesce(cardinality(items), 0) = 0 then
    return null;
  end if;

  -- A new listing is a draft until it has its pin, so that it is indexed for search once.
  with listed as (
    select item, turn, case when not item ? 'id' then count(*) filter (where not item ? 'id') over (order by turn) end as draft
    from unnest(items) with ordinality as items (item, turn)
  ),
  made as (
    insert into public.properties (title)
    select item #>> '{columns,title}' from listed where draft is not null order by turn
    returning id
  )
  select jsonb_object_agg(
    coalesce(id, (item ->> 'id')::bigint),
    (item -> 'columns') || (item - '{columns,status}'::text[])
  )
  into changes
  from listed
  left join (select id, row_number() over (order by id) as draft from made) as drafts using (draft);

  if (select count(*) from jsonb_object_keys(changes)) < cardinality(items) or changes @? '$.* ? (@ == null)' then
    raise data_exception;
  end if;

  insert into public.property_imports (property_id, fingerprint)
  select key::bigint, value ->> 'fingerprint' from jsonb_each(changes) where value ? 'fingerprint'
  on conflict (property_id) do update
  set fingerprint = excluded.fingerprint;

  perform public.assign_listings(array_agg(key::bigint), (value ->> 'agent')::uuid)
  from jsonb_each(changes)
  where value ? 'agent'
  group by value ->> 'agent';

  perform public.write_listings(changes);
  return null;
exception
  when integrity_constraint_violation or data_exception or sqlstate 'PT400' or sqlstate 'PT404' or sqlstate 'PT409' then
    return 'invalid';
  when sqlstate 'PT422' then
    return 'unverified';
end;
$function$;

CREATE OR REPLACE FUNCTION private.in_headline(words tsquery)
 RETURNS tsquery
 LANGUAGE sql
 IMMUTABLE
RETURN (regexp_replace((words)::text, '''([^'']+)'''::text, '''^\1'''::text, 'g'::text))::tsquery;

CREATE OR REPLACE FUNCTION private.index_changed_contact()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if exists (select from private.search_entries where property_id = old.property_id or property_id = new.property_id) then
    update private.search_entries
    set facets = private.facets_of(properties)
    from public.properties
    where id = property_id
      and id in (old.property_id, new.property_id);
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_changed_listing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.published_at is not null or old.published_at is not null then
    perform private.index_listing(new.id);
  end if;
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
    latitude, longitude, location_geog, x, y, z, is_pinned, facets, land_area, advance_months, reference,
    lot, offer_group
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
    private.with_headline((select private.join_documents(setweight(to_tsvector('english', words), weight)) from sections)),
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
    replace(private.fold(listing.reference), ' ', ''),
    private.draw_lot(listing.id, north, east),
    (select group_id from private.offers where property_id = listing.id)
  from private.position_of(listing, place.id)
  cross join private.earth_point(north, east);
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_offer()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  update private.search_entries
  set offer_group = new.group_id
  where property_id = coalesce(new.property_id, old.property_id);
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_size()
 RETURNS real
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (select greatest(reltuples, 1) from pg_class where oid = 'private.search_entries'::regclass);
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_suspended(account uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.user_roles where user_id = account and suspended_at is not null);
end;
$function$;

CREATE OR REPLACE FUNCTION private.agent_recipient(agent bigint)
 RETURNS uuid
 LANGUAGE sql
 STABLE
RETURN (SELECT agents.user_id FROM public.agents WHERE ((agents.id = agent_recipient.agent) AND (NOT private.is_suspended(agents.user_id))));

CREATE OR REPLACE FUNCTION private.is_unit(listing public.properties)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (((listing).category <> 'Land'::text) AND ((private.find_property_types((listing).category, (listing).subcategory, (listing).title) && '{house,warehouse}'::text[]) IS NOT TRUE));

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

CREATE OR REPLACE FUNCTION private.leading_ids(filters private.search_filters)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  paid bigint[] := array(select property_id from private.running_placements);
begin
  if paid = '{}' or filters.is_loose or filters.sort not in ('newest', 'relevance') then
    return '{}';
  end if;

  paid := private.without(paid, private.repeats_among(filters, paid));
  return array(
    select property_id
    from private.matching_entries(filters)
    where property_id = any (paid)
    order by md5(concat(property_id, current_date))
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.map_sample(filters private.search_filters)
 RETURNS real
 LANGUAGE sql
 STABLE
RETURN (SELECT (3000.0 / (estimate.estimate)::numeric) FROM private.estimate_matches(map_sample.filters) estimate(estimate) WHERE (estimate.estimate > 5000));

CREATE OR REPLACE FUNCTION private.mapped_entries(filters private.search_filters)
 RETURNS TABLE(property_id bigint, latitude double precision, longitude double precision, is_pinned boolean, weight real)
 LANGUAGE sql
 STABLE
AS $function$
  with found as materialized (
    select property_id, latitude, longitude, is_pinned, lot, offer_group from private.matching_entries(filters)
  )
  select property_id, latitude, longitude, is_pinned, private.weight(lot, filters.sample)
  from found
  where property_id not in (
    select unnest(private.repeats_among(filters, array(select property_id from found where offer_group is not null)))
    where filters.sample is null
  );
$function$;

CREATE OR REPLACE FUNCTION private.market_counts()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'listings', private.whole_count(count(*), '{}'),
    'buy', private.whole_count(count(*) filter (where listing_type = 'For Sale'), '{"type": "buy"}'),
    'rent', private.whole_count(count(*) filter (where listing_type = 'For Rent'), '{"type": "rent"}'),
    'lease', private.whole_count(count(*) filter (where listing_type = 'For Lease'), '{"type": "lease"}'),
    'land', private.whole_count(count(*) filter (where category = 'Land'), '{"type": "land"}'),
    'verifiedAgents', (select count(*) from private.published_agents where is_verified)
  )
  from private.sampled_entries();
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
    -- With any other order it is a filter, for `best_ids`.
    and (filters.named_place_id is null or filters.sort = 'relevance' or filters.named_place_id in (place_id, city_id))
    and (filters.excluded_place_id is null or (filters.excluded_place_id in (place_id, city_id, region_id)) is not true)
    and (filters.reference is null or reference = filters.reference)
    and (filters.facets is null or facets @> filters.facets)
    and (filters.min_area is null or land_area >= filters.min_area)
    and (filters.max_area is null or land_area <= filters.max_area)
    and (filters.max_advance is null or advance_months <= filters.max_advance)
    and (filters.sample is null or lot <= filters.sample)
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

CREATE OR REPLACE FUNCTION private.may_be_rounded(total integer)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN ((total > 0) AND ((total % 1000) = 0));

CREATE OR REPLACE FUNCTION private.count_in_words(total integer, one text, many text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
RETURN (to_char(total, 'FM999,999,990'::text) || CASE WHEN (total = 1) THEN (' '::text || one) WHEN private.may_be_rounded(total) THEN ('+ '::text || many) ELSE (' '::text || many) END);

CREATE OR REPLACE FUNCTION private.nearest_ids(filters private.search_filters, total integer, take integer)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  nearer private.search_filters := filters;
  ids bigint[];
begin
  for margin in 0..3 loop
    nearer.radius := least(filters.radius, private.sampled_radius(filters, take + margin * margin * 2000));
    ids := private.ordered_ids(nearer, total, take);

    if cardinality(ids) = take or nearer.radius is not distinct from filters.radius then
      return ids;
    end if;
  end loop;

  return private.ordered_ids(filters, total, take);
end;
$function$;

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
$function$;

CREATE OR REPLACE FUNCTION private.newest_listing_ids(take integer, leave_out bigint[])
 RETURNS bigint[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT search_entries.property_id FROM private.search_entries WHERE ((search_entries.property_id <> ALL (newest_listing_ids.leave_out)) AND ((search_entries.offer_group IS NULL) OR (NOT private.is_repeat(search_entries.property_id)))) ORDER BY search_entries.published_at DESC, search_entries.property_id DESC LIMIT newest_listing_ids.take);

CREATE OR REPLACE FUNCTION private.ordered_ids(filters private.search_filters, total integer, take integer)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_seqscan TO 'off'
 SET random_page_cost TO '1.1'
 SET work_mem TO '32MB'
 SET enable_sort TO 'on'
AS $function$
declare
  -- Walking an index in order is quicker than sorting the matches. The planner would guess at
  -- this, and a wrong guess reads the whole table.
  walks constant boolean := filters.sort not in ('distance', 'relevance')
    and (4.0 * total * total > take * private.index_size()) is true;
begin
  perform set_config('enable_sort', (not walks)::text, true);

  return array(
    select property_id
    from private.matching_entries(filters)
    order by
      -- No index has this order.
      case when not walks then property_id * 0 end,
      case filters.sort when 'price-asc' then comparison_price end asc nulls last,
      case filters.sort when 'price-desc' then comparison_price end desc nulls last,
      case filters.sort when 'cash-asc' then cash_to_move_in end asc nulls last,
      case filters.sort
        when 'distance' then private.squared_length(x - filters.x, y - filters.y, z - filters.z)
      end asc nulls last,
      case filters.sort
        when 'relevance' then (filters.named_place_id in (place_id, city_id)) is true
      end desc,
      case filters.sort
        when 'relevance' then ts_rank('{0.02, 0.1, 0.3, 1}', document, filters.any_word)
      end desc,
      published_at desc,
      property_id desc
    limit take
  );
end;
$function$;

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
    select all_words, any_word, each_word into filters.all_words, filters.any_word, filters.each_word
    from private.text_queries(filters.search);

    if typed ~ '["“”]' and filters.sort = 'relevance' then
      filters.named_place_id := private.place_named_in(filters.search);
    end if;

    filters := private.loosened(filters, query);
  end if;

  return filters;
end;
$function$;

CREATE OR REPLACE FUNCTION private.publish_position()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not exists (select from changed) then
    return null;
  end if;

  update public.properties
  set (latitude, longitude) = (
    select
      case when publish_exact then pin.latitude else private.coarsen(pin.latitude, 'latitude ' || id) end,
      case when publish_exact then pin.longitude else private.coarsen(pin.longitude, 'longitude ' || id) end
    from public.property_positions as pin
    where property_id = id
  )
  where id = any (array(select property_id from changed));

  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.published_numbers(listing_id bigint)
 RETURNS text[]
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (select array_remove(array[phone, whatsapp], null) from public.property_contacts where property_id = listing_id);
end;
$function$;

CREATE OR REPLACE FUNCTION private.repeats_among(filters private.search_filters, ids bigint[])
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  groups constant bigint[] := array(select group_id from private.offers where property_id = any (ids));
begin
  if groups = '{}' then
    return '{}';
  end if;

  return array(
    select property_id
    from (
      select property_id, row_number() over (
        partition by offer_group
        order by property_id not in (select property_id from private.running_placements), comparison_price, property_id
      )
      from private.matching_entries(filters)
      where offer_group = any (groups)
    ) as ranked
    where row_number > 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.sample_matches(filters private.search_filters, OUT ids bigint[], OUT share real)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_bitmapscan TO 'off'
 SET enable_seqscan TO 'off'
AS $function$
begin
  filters.sample := private.small_sample();

  if filters.sample is not null then
    select coalesce(array_agg(property_id), '{}'), case count(*) when 200 then max(lot) else filters.sample end
    into ids, share
    from (select property_id, lot from private.matching_entries(filters) where lot > 0 order by lot limit 200) as found;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.sampled_entries()
 RETURNS SETOF private.search_entries
 LANGUAGE sql
 STABLE
AS $function$
  select * from private.search_entries where lot between 0 and coalesce((select private.small_sample()), 1);
$function$;

CREATE OR REPLACE FUNCTION private.sampled_radius(filters private.search_filters, take integer)
 RETURNS double precision
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
 SET enable_bitmapscan TO 'off'
 SET enable_seqscan TO 'off'
AS $function$
begin
  filters.sample := private.small_sample();
  return (
    select sqrt(private.squared_length(x - filters.x, y - filters.y, z - filters.z)) / 999 + 0.001 as kilometres
    from private.matching_entries(filters)
    where lot > 0
    order by kilometres
    limit 1
    offset take * filters.sample * 1.3
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.score_queries(each_word tsquery[], all_words tsquery, is_loose boolean)
 RETURNS SETOF tsquery
 LANGUAGE sql
 IMMUTABLE
AS $function$
  with recursive scored (turn, score, query) as (
    select 0, 0, coalesce(all_words, ''::tsquery)
    union all
    select turn + 1, score + points, query && wanted
    from scored
    cross join lateral (
      values (5, private.in_headline(each_word[turn + 1])), (1, each_word[turn + 1]), (0, '')
    ) as standing (points, wanted)
    where turn < least(cardinality(each_word), 4)
      -- A word that every match has is never absent.
      and (points > 0 or all_words is null or not all_words @> each_word[turn + 1] or is_loose)
  )
  select case when min(numnode(query)) > 0 then string_agg(format('(%s)', query), ' | ')::tsquery end
  from scored
  where turn = least(cardinality(each_word), 4)
  group by score
  order by score desc;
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
      and (offer_group is null or not private.is_repeat(property_id, listing.id))
  )
  select private.four_from_rings(
    array(
      select property_id
      from (select * from alike where place_id = listing.place_id order by published_at desc limit 500) as newest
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

CREATE OR REPLACE FUNCTION private.small_sample()
 RETURNS real
 LANGUAGE sql
 STABLE
RETURN CASE WHEN (private.index_size() > (20000)::double precision) THEN ((1000)::double precision / private.index_size()) ELSE NULL::double precision END;

CREATE OR REPLACE FUNCTION private.take_new_matches(saved public.saved_searches)
 RETURNS bigint[]
 LANGUAGE plpgsql
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  filters constant private.search_filters := private.parse_search_filters(saved.query);
  since constant timestamptz := greatest(saved.mailed_since, private.news_horizon());
  repeats constant bigint[] := private.repeats_among(filters, array(
    select property_id from private.matching_entries(filters) where published_at >= since and offer_group is not null
  ));
  ids bigint[];
begin
  with taken as (
    insert into private.digested_listings (user_id, property_id, published_at)
    select saved.user_id, entries.property_id, entries.published_at
    from private.matching_entries(filters) as entries
    join public.properties on properties.id = entries.property_id
    where entries.published_at >= since
      and entries.property_id <> all (repeats)
      and properties.owner_id <> saved.user_id
    on conflict do nothing
    returning property_id, published_at
  )
  select array_agg(property_id order by published_at desc, property_id desc) into ids from taken;

  return ids;
end;
$function$;

CREATE OR REPLACE FUNCTION private.text_queries(search text, OUT all_words tsquery, OUT any_word tsquery, OUT each_word tsquery[])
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
  each_word := '{}';

  for word_match, is_needed in
    select private.word_query(word), search ~ '["“”]' or not private.only_ranks(word)
    from unnest((string_to_array(private.fold(private.usual_words(search)), ' '))[:20]) as word
    where to_tsvector('english', word) <> ''
  loop
    if is_needed then
      all_words := all_words && word_match;
    end if;
    any_word := any_word || word_match;
    each_word := each_word || array[word_match];
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.verified_numbers(account uuid)
 RETURNS text[]
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return array(select phone from private.verified_phones where user_id = account);
end;
$function$;

CREATE OR REPLACE FUNCTION private.weight(lot real, sample real)
 RETURNS real
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN ((lot > (0)::double precision) AND (sample < (1)::double precision)) THEN ((1)::double precision / sample) ELSE (1)::double precision END;

CREATE OR REPLACE FUNCTION private.whole_count(counted bigint, query jsonb)
 RETURNS bigint
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return case when private.small_sample() is null then counted else private.count_matches(private.parse_parameters(query)) end;
end;
$function$;

CREATE OR REPLACE FUNCTION private.busiest_cities()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', city.name, 'slug', city.slug, 'region', region.name, 'count', private.whole_count(counted.listings, jsonb_build_object('location', city.slug)), 'imageUrl', (SELECT properties.image_url FROM (private.search_entries entry JOIN public.properties ON ((properties.id = entry.property_id))) WHERE ((entry.city_id = city.id) AND (properties.image_url IS NOT NULL)) ORDER BY entry.published_at DESC LIMIT 1)) AS jsonb_build_object FROM (((SELECT sampled_entries.city_id, count(*) AS listings FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, location_geog, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) GROUP BY sampled_entries.city_id) counted JOIN public.places city ON ((city.id = counted.city_id))) JOIN public.places region ON ((region.id = city.region_id))) ORDER BY counted.listings DESC, city.name LIMIT 12);

CREATE OR REPLACE FUNCTION private.busiest_neighbourhoods()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', place.name, 'slug', place.slug, 'city', city.name, 'count', private.whole_count(counted.listings, jsonb_build_object('location', place.slug))) AS jsonb_build_object FROM (((SELECT sampled_entries.place_id, count(*) AS listings FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, location_geog, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) GROUP BY sampled_entries.place_id) counted JOIN public.places place ON ((place.id = counted.place_id))) JOIN public.places city ON ((city.id = place.city_id))) ORDER BY counted.listings DESC, place.name LIMIT 8);

CREATE OR REPLACE FUNCTION private.service_claims()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', amenities.name, 'slug', amenities.slug, 'count', private.whole_count((SELECT count(*) AS count FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, location_geog, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) WHERE (amenities.id = ANY (sampled_entries.amenity_ids))), jsonb_build_object('amenities', amenities.slug))) AS jsonb_build_object FROM public.amenities WHERE amenities.is_service_claim ORDER BY amenities.id);

CREATE OR REPLACE FUNCTION private.with_headline(document tsvector)
 RETURNS tsvector
 LANGUAGE sql
 IMMUTABLE
RETURN (document || array_to_tsvector(ARRAY(SELECT ('^'::text || unnest(tsvector_to_array(ts_filter(document, '{a,b}'::"char"[])))))));

CREATE OR REPLACE FUNCTION private.without(ids bigint[], unwanted bigint[])
 RETURNS bigint[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
begin
  return case when cardinality(unwanted) > 0 then array(select id from unnest(ids) as id where id <> all (unwanted)) else ids end;
end;
$function$;

CREATE OR REPLACE FUNCTION private.word_query(typed text)
 RETURNS tsquery
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  word_match tsquery := plainto_tsquery('english', typed);
  likely text;
begin
  if typed !~ '^[a-z]{3,30}$' then
    return word_match;
  end if;

  -- The word list answers "no" at once, but keeps the words of listings that are gone.
  if exists (select from private.search_words where word = typed) then
    if exists (select from private.search_entries where document @@ word_match) then
      return word_match;
    end if;
  end if;

  for likely in select * from private.likely_words(typed) loop
    word_match := word_match || plainto_tsquery('english', likely);
  end loop;

  return word_match;
end;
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
$function$;

CREATE OR REPLACE FUNCTION public.import_listings(listings jsonb)
 RETURNS jsonb
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.begin_import(jsonb_array_length(listings), private.is_lister()) AS begin_import;
 WITH batch AS MATERIALIZED (
          SELECT listed.item,
             listed.turn,
             private.import_obstacle(listed.item, ( SELECT private.owned_agency() AS owned_agency)) AS obstacle
            FROM jsonb_array_elements(import_listings.listings) WITH ORDINALITY listed(item, turn)
         ), together AS MATERIALIZED (
          SELECT (private.import_rows(array_agg(batch.item ORDER BY batch.turn)) IS NULL) AS is_written
            FROM batch
           WHERE (batch.obstacle IS NULL)
         )
  SELECT to_jsonb(ARRAY( SELECT NULLIF(COALESCE(batch.obstacle,
                 CASE
                     WHEN (NOT together.is_written) THEN COALESCE(private.import_obstacle(batch.item, private.owned_agency()), private.import_rows(ARRAY[batch.item]))
                     ELSE NULL::text
                 END), 'stored'::text) AS "nullif"
            FROM batch,
             together
           ORDER BY batch.turn)) AS to_jsonb;
END;

CREATE OR REPLACE FUNCTION public.map_markers(filters jsonb, area text, zoom integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  parsed private.search_filters := private.parse_search_filters(filters);
  shown record;
  cell double precision;
begin
  select * into shown
  from private.parse_bounds(area);

  if not found then
    return '[]';
  end if;

  cell := private.map_cell_size(zoom, greatest(shown.east - shown.west, shown.north - shown.south));
  parsed.west := greatest(parsed.west, shown.west);
  parsed.south := greatest(parsed.south, shown.south);
  parsed.east := least(parsed.east, shown.east);
  parsed.north := least(parsed.north, shown.north);
  parsed.sample := private.map_sample(parsed);

  return to_jsonb(array(
    with cells as (
      select
        sum(weight) as count,
        parsed.sample is not null and sum(weight) > 1 as is_estimate,
        min(property_id) as first_id,
        avg(latitude) as latitude,
        avg(longitude) as longitude,
        min(longitude) as west,
        min(latitude) as south,
        max(longitude) as east,
        max(latitude) as north
      from private.mapped_entries(parsed)
      group by floor(latitude / cell), floor(longitude / cell)
    )
    select jsonb_build_object(
      'id', first_id,
      'count', count::integer,
      'isEstimate', is_estimate,
      'latitude', cells.latitude,
      'longitude', cells.longitude,
      -- Listings outside the sample may lie anywhere in the cell.
      'area', case
        when is_estimate then jsonb_build_object(
          'west', floor(west / cell) * cell, 'south', floor(south / cell) * cell,
          'east', floor(west / cell + 1) * cell, 'north', floor(south / cell + 1) * cell
        )
        else jsonb_build_object('west', west, 'south', south, 'east', east, 'north', north)
      end,
      'listing', (
        select jsonb_build_object('title', title, 'price', price, 'pricePeriod', price_period)
        from public.properties
        where id = first_id
          and count = 1
      )
    )
    from cells
    order by first_id
  ));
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
  parsed private.search_filters := private.parse_search_filters(filters);
begin
  parsed.sample := private.map_sample(parsed);
  return (
    select jsonb_build_object(
      'searchedArea', case when parsed.west is not null then jsonb_build_object(
        'west', parsed.west, 'south', parsed.south, 'east', parsed.east, 'north', parsed.north
      ) end,
      'extent', case when bool_or(is_pinned) then jsonb_build_object(
        'west', min(longitude) filter (where is_pinned), 'south', min(latitude) filter (where is_pinned),
        'east', max(longitude) filter (where is_pinned), 'north', max(latitude) filter (where is_pinned)
      ) end,
      'unplaced', coalesce(sum(weight) filter (where not is_pinned), 0)::integer,
      'isEstimate', parsed.sample is not null
    )
    from private.mapped_entries(parsed)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.save_listing(listing_id bigint, changes jsonb, revision text DEFAULT NULL::text, publish boolean DEFAULT false, new_status text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.properties;
  editable jsonb;
begin
  select * into stored from public.properties where id = listing_id for no key update;
  editable := public.editable_listing(listing_id);

  -- Locking needs the right to update, which a suspended owner lacks.
  if stored.id is null or editable is null then
    raise sqlstate 'PT404' using message = coalesce(
      public.suspension_notice(), 'This listing is gone, or you can no longer edit it.'
    );
  elsif jsonb_typeof(changes) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'The changes must be an object.';
  elsif editable ->> 'revision' <> revision then
    return jsonb_build_object('isSaved', false, 'listing', editable);
  end if;

  perform public.write_listings(jsonb_build_object(listing_id, changes || jsonb_build_object('status', case
    when publish and stored.status in ('Draft', 'Withdrawn') then 'Available'
    else new_status
  end)));

  return jsonb_build_object('isSaved', true, 'listing', public.editable_listing(listing_id));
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
  -- A page costs as much as all those before it, so they end after 10,000 listings.
  most_pages constant integer := 834;
  total integer := private.count_matches(parsed);
  page integer := least(parsed.page, most_pages);
  paid constant bigint[] := private.leading_ids(parsed);
  -- One more, to tell whether a rounded total has another page.
  ids bigint[] := paid || private.without(private.first_ids(parsed, total, page * page_size + 1), paid);
  title constant text := private.search_title(parsed);
  page_count integer;
  cards jsonb;
begin
  total := case
    when cardinality(ids) <= page * page_size then cardinality(ids)
    else greatest(total, trunc(cardinality(ids), -3))
  end;
  page_count := least(ceil(greatest(total, cardinality(ids), 1)::numeric / page_size), most_pages);
  page := least(page, page_count);
  ids := ids[(page - 1) * page_size + 1:page * page_size];
  cards := private.listing_cards(ids);
  return jsonb_build_object(
    'found', true,
    'title', title,
    'description', format(
      '%s: %s, with prices in cedis and the fees that each lister states.',
      title,
      private.count_in_words(total, 'listing', 'listings')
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

CREATE OR REPLACE FUNCTION public.write_listings(changes jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  editable constant jsonb := (select public.editable_listing(id::bigint) from jsonb_object_keys(changes) as id limit 1);
begin
  if editable is null then
    raise sqlstate 'PT404' using message = 'This listing is gone, or you can no longer edit it.';
  end if;

  if changes @? '$.*.contact' then
    delete from public.property_contacts
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value -> 'contact' = 'null'));
    insert into public.property_contacts (property_id, name, phone, whatsapp, email)
    select key::bigint, name, phone, whatsapp, email
    from jsonb_each(changes), jsonb_populate_record(null::public.property_contacts, nullif(value -> 'contact', 'null'))
    where value -> 'contact' <> 'null'
    on conflict (property_id) do update
    set (name, phone, whatsapp, email)
      = (excluded.name, excluded.phone, excluded.whatsapp, excluded.email);
  end if;

  if changes @? '$.*.position' then
    delete from public.property_positions
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value -> 'position' = 'null'));
    insert into public.property_positions (property_id, latitude, longitude, digital_address, publish_exact)
    select key::bigint, latitude, longitude, digital_address, coalesce(publish_exact, false)
    from jsonb_each(changes), jsonb_populate_record(null::public.property_positions, nullif(value -> 'position', 'null'))
    where value -> 'position' <> 'null'
    on conflict (property_id) do update
    set (latitude, longitude, digital_address, publish_exact)
      = (excluded.latitude, excluded.longitude, excluded.digital_address, excluded.publish_exact);
  end if;

  if changes @? '$.*.notes' then
    delete from public.property_notes
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value ? 'notes'));
    insert into public.property_notes (property_id, notes)
    select key::bigint, value ->> 'notes'
    from jsonb_each(changes)
    where value ->> 'notes' ~ '\S';
  end if;

  if changes @? '$.*.videos' then
    delete from public.property_videos
    where property_id = any (array(select key::bigint from jsonb_each(changes) where value ? 'videos'));
    insert into public.property_videos (property_id, url, title, sort_order)
    select key::bigint, video ->> 'url', video ->> 'title', place - 1
    from jsonb_each(changes), jsonb_array_elements(value -> 'videos') with ordinality as listed (video, place);
  end if;

  -- Last, so that a listing is judged and indexed whole when it is published.
  execute format(
    'update public.properties
    set (%1$s) = (select %1$s from jsonb_populate_record(properties, $1 -> properties.id::text)),
      status = coalesce($1 -> id::text ->> ''status'', status)
    where id = any ($2)',
    (
      select string_agg(quote_ident(field), ', ')
      from jsonb_object_keys((editable -> 'fields') - '{contact,position,videos,notes}'::text[]) as field
    )
  )
  using changes, array(select jsonb_object_keys(changes)::bigint);
end;
$function$;

CREATE VIEW "private"."agency_profiles" WITH (security_invoker=true) AS  SELECT id,
    owner_id,
    name,
    about,
    phone,
    logo_url,
    (NOT private.is_suspended(owner_id)) AS is_public
   FROM private.agencies;;

CREATE OR REPLACE FUNCTION public.agency_sitemap(page integer)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('pageCount', 1, 'entries', ARRAY(SELECT jsonb_build_object('parameters', jsonb_build_object('id', (agency.id)::text)) AS jsonb_build_object FROM private.agency_profiles agency WHERE ((agency_sitemap.page = 1) AND agency.is_public AND (EXISTS (SELECT FROM (public.properties JOIN private.search_entries ON ((search_entries.property_id = properties.id))) WHERE (properties.agency_id = agency.id)))) ORDER BY agency.id LIMIT 50000));

CREATE VIEW "private"."published_agents" WITH (security_invoker=true) AS  SELECT agents.id,
    agents.name,
    agents.title,
    agents.image_url,
    agents.licence_number,
    agents.consultation_fee,
    agents.experience,
    agents.is_sample,
    (agent_verifications.agent_id IS NOT NULL) AS is_verified
   FROM (public.agents
     LEFT JOIN public.agent_verifications ON ((agent_verifications.agent_id = agents.id)))
  WHERE (NOT private.is_suspended(agents.user_id));;

CREATE OR REPLACE FUNCTION private.bookable_agent(agent private.published_agents)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
RETURN jsonb_build_object('id', (agent).id, 'name', (agent).name, 'title', (agent).title, 'imageUrl', (agent).image_url, 'isVerified', (agent).is_verified, 'isSample', (agent).is_sample);

CREATE OR REPLACE FUNCTION private.is_public_agent_photo(object_path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM (public.agents JOIN private.published_agents USING (id)) WHERE ((private.file_at(agents.image_url) = ('agent-photos/'::text || is_public_agent_photo.object_path)) AND ((split_part(is_public_agent_photo.object_path, '/'::text, 1) = (agents.user_id)::text) OR (split_part(is_public_agent_photo.object_path, '/'::text, 1) = 'samples'::text)))));

CREATE OR REPLACE FUNCTION private.is_trusted_lister(lister uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (private.is_admin_account(lister) OR (EXISTS (SELECT FROM private.published_agents WHERE ((published_agents.id = private.agent_id_of(is_trusted_lister.lister)) AND published_agents.is_verified))));

CREATE INDEX search_entries_bedrooms_comparison_price_bathrooms_furnishi_idx ON private.search_entries USING btree (bedrooms, comparison_price) INCLUDE (bathrooms, furnishing, offer_group);

CREATE INDEX search_entries_cash_to_move_in_listing_type_offer_group_idx ON private.search_entries USING btree (cash_to_move_in) INCLUDE (listing_type, offer_group);

CREATE INDEX search_entries_category_comparison_price_property_id_publis_idx ON private.search_entries USING btree (category, comparison_price) INCLUDE (property_id, published_at, offer_group);

CREATE INDEX search_entries_city_id_published_at_property_id_comparison__idx ON private.search_entries USING btree (city_id, published_at DESC) INCLUDE (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group);

CREATE INDEX search_entries_comparison_price_property_id_published_at_l_idx1 ON private.search_entries USING btree (comparison_price DESC NULLS LAST) INCLUDE (property_id, published_at, listing_type, category, bedrooms, bathrooms, city_id, region_id);

CREATE INDEX search_entries_comparison_price_property_id_published_at_li_idx ON private.search_entries USING btree (comparison_price) INCLUDE (property_id, published_at, listing_type, category, bedrooms, bathrooms, city_id, region_id, offer_group);

CREATE INDEX search_entries_furnishing_idx ON private.search_entries USING btree (furnishing) WHERE (furnishing IS NOT NULL);

CREATE INDEX search_entries_latitude_longitude_x_y_z_property_id_publish_idx ON private.search_entries USING btree (latitude, longitude) INCLUDE (x, y, z, property_id, published_at, comparison_price, listing_type, property_types, bedrooms, city_id, is_pinned, lot, offer_group);

CREATE INDEX search_entries_listing_type_comparison_price_property_id_pu_idx ON private.search_entries USING btree (listing_type, comparison_price) INCLUDE (property_id, published_at, category, bedrooms, offer_group);

CREATE INDEX search_entries_lot_latitude_longitude_x_y_z_property_id_com_idx ON private.search_entries USING btree (lot, latitude, longitude) INCLUDE (x, y, z, property_id, comparison_price, listing_type, category, property_types, bedrooms, bathrooms, place_id, city_id, region_id, is_pinned, offer_group);

CREATE INDEX search_entries_offer_group_idx ON private.search_entries USING btree (offer_group) WHERE (offer_group IS NOT NULL);

CREATE INDEX search_entries_place_id_published_at_property_id_comparison_idx ON private.search_entries USING btree (place_id, published_at DESC) INCLUDE (property_id, comparison_price, listing_type, bedrooms, offer_group);

CREATE INDEX search_entries_published_at_property_id_comparison_price_li_idx ON private.search_entries USING btree (published_at DESC, property_id DESC) INCLUDE (comparison_price, listing_type, category, bedrooms, bathrooms, place_id, city_id, region_id);

CREATE INDEX search_entries_region_id_published_at_comparison_price_list_idx ON private.search_entries USING btree (region_id, published_at DESC) INCLUDE (comparison_price, listing_type, bedrooms, bathrooms, offer_group);

CREATE TRIGGER index_offer AFTER INSERT OR DELETE OR UPDATE OF group_id ON private.offers FOR EACH ROW EXECUTE FUNCTION private.index_offer();

CREATE TRIGGER publish_changed_position AFTER UPDATE ON public.property_positions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.publish_position();

CREATE TRIGGER publish_new_position AFTER INSERT ON public.property_positions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.publish_position();

CREATE TRIGGER withdraw_moved_position AFTER UPDATE ON public.property_positions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.publish_position();

CREATE TRIGGER withdraw_position AFTER DELETE ON public.property_positions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.publish_position();

CREATE POLICY "Agents keep their own contact" ON "public"."agent_contacts" FOR ALL TO "authenticated" USING (((agent_id = ( SELECT private.agent_id_of(auth.uid()) AS agent_id_of)) AND ( SELECT private.is_lister() AS is_lister)));

CREATE POLICY "Anyone reads agents" ON "public"."agents" FOR SELECT TO "anon", "authenticated" USING ((NOT private.is_suspended(user_id)));

REVOKE ALL ON FUNCTION "private"."agent_id_of"(uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."agent_id_of"(uuid) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."agent_recipient"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."are_different_properties"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."best_ids"(private.search_filters, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."bookable_agent"(private.published_agents) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_in_words"(integer, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."draw_lot"(bigint, double precision, double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."estimate_matches"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_amenities"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_property_types"(text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."first_ids"(private.search_filters, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."import_obstacle"(jsonb, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."import_obstacle"(jsonb, bigint) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."import_rows"(jsonb[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."import_rows"(jsonb[]) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."in_headline"(tsquery) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_offer"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_size"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_public_agent_photo"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_same_property"(public.properties, public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_suspended"(uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."is_suspended"(uuid) TO "anon", "authenticated";

REVOKE ALL ON FUNCTION "private"."is_trusted_lister"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_unit"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."map_sample"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."mapped_entries"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."may_be_rounded"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."nearest_ids"(private.search_filters, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."ordered_ids"(private.search_filters, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."published_numbers"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."repeats_among"(private.search_filters, bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sample_matches"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sampled_entries"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sampled_radius"(private.search_filters, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."score_queries"(tsquery[], tsquery, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."small_sample"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."text_queries"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."verified_numbers"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."weight"(real, real) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."whole_count"(bigint, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_headline"(tsvector) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."without"(bigint[], bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."agency_sitemap"(integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."agency_sitemap"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."agency_sitemap"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."import_listings"(jsonb) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."import_listings"(jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."import_listings"(jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "public"."write_listings"(jsonb) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."write_listings"(jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."write_listings"(jsonb) TO "service_role";

UPDATE private.search_entries AS entry
SET document = private.with_headline(document),
  lot = CASE WHEN latitude IS NOT NULL AND turn <= 4 THEN 0 ELSE ((hashint8(entry.property_id) & 1048575) + 1) / 1048576.0 END,
  offer_group = (SELECT group_id FROM private.offers WHERE offers.property_id = entry.property_id)
FROM (
  SELECT property_id, row_number() OVER (PARTITION BY floor(latitude * 10), floor(longitude * 10) ORDER BY published_at DESC) AS turn
  FROM private.search_entries
) AS turns
WHERE turns.property_id = entry.property_id;
