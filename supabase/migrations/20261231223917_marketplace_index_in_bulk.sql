set local check_function_bodies = off;

DROP TRIGGER "index_changed_listing" ON "public"."properties";

DROP TRIGGER "index_confirmed_listing" ON "public"."properties";

DROP FUNCTION "private"."centre_of"(private.search_filters);

DROP FUNCTION "private"."describe_facets"(text[]);

DROP FUNCTION "private"."index_changed_listing"();

DROP FUNCTION "private"."index_confirmed_listing"();

DROP FUNCTION "private"."index_listing"(bigint);

DROP FUNCTION "private"."sample_matches"(private.search_filters);

DROP FUNCTION "private"."with_distances"(jsonb, private.search_filters);

ALTER TABLE "private"."search_entries" DROP COLUMN "location_geog";

CREATE OR REPLACE FUNCTION private.apply_suspension(account uuid)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
begin
  perform private.index_listings(array(select id from public.properties where owner_id = account));

  perform private.update_savers(properties)
  from public.properties
  where owner_id = account
    and id in (select property_id from public.saved_properties);

  -- A suspended seeker can no longer call off a viewing, so theirs go too.
  update public.bookings
  set
    status = 'Cancelled',
    cancelled_by = 'site',
    status_note = case account
      when host_id then 'The host cannot take appointments at present.'
      else 'The person who booked it cannot keep appointments at present.'
    end
  where account in (host_id, tenant_id)
    and private.is_upcoming(bookings)
    and private.is_suspended(account);
end;
$function$;

CREATE OR REPLACE FUNCTION private.busiest_cities()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', city.name, 'slug', city.slug, 'region', region.name, 'count', private.whole_count(counted.listings, jsonb_build_object('location', city.slug)), 'imageUrl', (SELECT properties.image_url FROM (private.search_entries entry JOIN public.properties ON ((properties.id = entry.property_id))) WHERE ((entry.city_id = city.id) AND (properties.image_url IS NOT NULL)) ORDER BY entry.published_at DESC LIMIT 1)) AS jsonb_build_object FROM (((SELECT sampled_entries.city_id, count(*) AS listings FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) GROUP BY sampled_entries.city_id) counted JOIN public.places city ON ((city.id = counted.city_id))) JOIN public.places region ON ((region.id = city.region_id))) ORDER BY counted.listings DESC, city.name LIMIT 12);

CREATE OR REPLACE FUNCTION private.busiest_neighbourhoods()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', place.name, 'slug', place.slug, 'city', city.name, 'count', private.whole_count(counted.listings, jsonb_build_object('location', place.slug))) AS jsonb_build_object FROM (((SELECT sampled_entries.place_id, count(*) AS listings FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) GROUP BY sampled_entries.place_id) counted JOIN public.places place ON ((place.id = counted.place_id))) JOIN public.places city ON ((city.id = place.city_id))) ORDER BY counted.listings DESC, place.name LIMIT 8);

CREATE OR REPLACE FUNCTION private.centre_of(filters private.search_filters)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return coalesce(
    (select jsonb_build_object('name', name, 'slug', slug) from public.places where id = filters.centre_place_id),
    (select jsonb_build_object('name', name, 'slug', slug) from private.landmarks where slug = filters.centre_landmark)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.describe_facets(wanted text[])
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return to_jsonb(array(
    select jsonb_build_object('parameter', parameter, 'value', value, 'label', label)
    from private.facets
    where wanted is null or value = any (wanted)
    order by sort_order
  ));
end;
$function$;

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
        where filters.currency is not null and rate ->> 'currency' = filters.currency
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

CREATE OR REPLACE FUNCTION private.draw_lot(listing_id bigint, north double precision, east double precision)
 RETURNS real
 LANGUAGE plpgsql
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

CREATE OR REPLACE FUNCTION private.follow_assignment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.pass_listing_leads(new.id, old.owner_id, new.owner_id);
  perform private.pass_contact(new, old.owner_id);
  perform private.pass_bookings(
    array(select id from public.bookings where property_id = new.id and private.is_upcoming(bookings)), new.owner_id
  );

  -- Two agents may each have imported the same row.
  update public.property_imports as moved
  set
    owner_id = new.owner_id,
    fingerprint = case
      when exists (select from public.property_imports where (owner_id, fingerprint) = (new.owner_id, moved.fingerprint))
      then 'listing ' || new.id
      else fingerprint
    end
  where property_id = new.id
    and owner_id <> new.owner_id;

  if private.is_suspended(old.owner_id) or private.is_suspended(new.owner_id) then
    perform private.index_listings(array[new.id]);
  end if;
  return null;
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
  if (private.sample_matches(filters, 1)).ids <> '{}' then
    return true;
  end if;

  return exists (select from private.matching_entries(filters));
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_changed_listings()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  -- A lister's thousands may change in these at once. `index_facets` follows who keeps them.
  unindexed constant text[] := '{version,updated_at,confirmed_at,image_url,owner_id,agent_id,agency_id}';
begin
  if tg_op = 'INSERT' then
    perform private.index_listings(array(select id from changed where published_at is not null));
  else
    perform private.index_listings(array(
      select id
      from changed
      -- A full join is never a nested loop, which a plan made for one row would be.
      full join earlier using (id)
      where case
        when coalesce(changed.published_at, earlier.published_at) is null then false
        when changed.status <> earlier.status or to_jsonb(changed) - unindexed <> to_jsonb(earlier) - unindexed then true
        when changed.confirmed_at is distinct from earlier.confirmed_at
          then not exists (select from private.search_entries where property_id = changed.id)
      end
    ));
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_listings(listing_ids bigint[])
 RETURNS void
 LANGUAGE plpgsql
 SET plan_cache_mode TO 'force_generic_plan'
AS $function$
begin
  if listing_ids = '{}' then
    return;
  end if;

  delete from private.search_entries
  where property_id = any (listing_ids);

  with listed as materialized (
    select properties as listing, (
      select place_paths from private.place_paths where id = (select private.search_place_id(properties))
    ) as place
    from public.properties
    where id = any (listing_ids)
      and status in ('Available', 'Under Offer')
      and private.freshness(status, is_sample, confirmed_at) <> 'overdue'
      and not private.is_hidden_listing(id)
  ),
  worded as materialized (
    select *
    from listed
    cross join lateral (
      select
        string_agg(words, ' ') as all_words,
        private.join_documents(setweight(to_tsvector('english', words), weight)) as document
      from (select * from private.searchable_text(listing, place) offset 0) as sections
    ) as joined
  ),
  new_words as (
    insert into private.search_words (word)
    select word
    from (select distinct string_to_table(all_words, ' ') as word from worded) as used
    where word ~ '^[a-z]{3,30}$'
    order by word
    on conflict do nothing
  )
  insert into private.search_entries (
    property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id,
    listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document,
    latitude, longitude, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group
  )
  select
    (listing).id,
    (listing).published_at,
    coalesce((listing).monthly_price, (listing).price),
    (listing).cash_to_move_in,
    (place).id,
    (place).city_id,
    (place).region_id,
    (listing).listing_type,
    (listing).category,
    private.find_property_types((listing).category, (listing).subcategory, (listing).title),
    (listing).bedrooms,
    (listing).bathrooms,
    lower((listing).furnishing),
    private.find_amenities((listing).amenities),
    private.with_headline(document),
    north,
    east,
    x,
    y,
    z,
    (listing).latitude is not null,
    private.facets_of(listing),
    private.land_area(listing),
    (listing).advance_months,
    replace(private.fold((listing).reference), ' ', ''),
    private.draw_lot((listing).id, north, east),
    (select group_id from private.offers where property_id = (listing).id)
  from worded
  cross join private.position_of(listing, (place).id)
  cross join private.earth_point(north, east);
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_listings_in_place()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.index_listings(array(
    select property_id from private.search_entries where new.id in (place_id, city_id, region_id)
  ));
  return null;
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
  perform private.index_listings(coalesce(array_agg(listing.id), '{}'))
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

CREATE OR REPLACE FUNCTION private.index_moderated_listing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.index_listings(array[old.property_id, new.property_id]);
  return null;
end;
$function$;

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
      'price', (array_agg(price order by coalesce(monthly_price, price), id))[1],
      'pricePeriod', (array_agg(price_period order by coalesce(monthly_price, price), id))[1]
    )
    from private.open_offers(listing_id)
    having count(distinct owner_id) > 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.parse_cedis(typed text)
 RETURNS bigint
 LANGUAGE sql
 IMMUTABLE STRICT
AS $function$
  select round(
    replace(parts[1], ',', '')::numeric
    * case left(parts[2], 1) when 'k' then 1e5 when 't' then 1e5 when 'm' then 1e8 else 1e2 end
  )::bigint
  from regexp_match(
    lower(left(typed, 40)),
    '^\s*(?:gh[₵¢sc]|[₵¢])?\s*((?:[0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,3})?)'
      || '\s*(k|thousand|m|mil|million)?\s*(?:gh[₵¢sc]|cedis?)?\s*$'
  ) as parts;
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
  figures integer;
  parts text[];
  prices record;
  name text;
  price text;
begin
  reading := '{}';

  if rest ilike any ('{%hundred%,%thousand%,%million%}') then
    rest := private.amounts_in_digits(rest);
  end if;

  -- These patterns are slow to compile, so each is tried only on text with enough figures for it.
  select count(*) into figures
  from regexp_matches(lower(rest), '[0-9]+|' || array_to_string((private.number_words())[:10], '|'), 'g');
  if figures = 0 then
    return;
  end if;

  for parts in
    select regexp_matches(
      rest,
      '(' || label || before || amount || period || '(?:\s*(?:[-–—~&]|to|and|or)\s*|\s+(?=[a-z<>]+ ))'
        || before || amount || period || ending || ')',
      'gi'
    )
    where figures > 1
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

CREATE OR REPLACE FUNCTION private.sample_matches(filters private.search_filters, most integer DEFAULT 200, OUT ids bigint[], OUT share real)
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
    select coalesce(array_agg(property_id), '{}'), case count(*) when most then max(lot) else filters.sample end
    into ids, share
    from (select property_id, lot from private.matching_entries(filters) where lot > 0 order by lot limit most) as found;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.service_claims()
 RETURNS jsonb[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT jsonb_build_object('name', amenities.name, 'slug', amenities.slug, 'count', private.whole_count((SELECT count(*) AS count FROM private.sampled_entries() sampled_entries(property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id, listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document, latitude, longitude, x, y, z, is_pinned, facets, land_area, advance_months, reference, lot, offer_group) WHERE (amenities.id = ANY (sampled_entries.amenity_ids))), jsonb_build_object('amenities', amenities.slug))) AS jsonb_build_object FROM public.amenities WHERE amenities.is_service_claim ORDER BY amenities.id);

CREATE OR REPLACE FUNCTION private.with_distances(cards jsonb, filters private.search_filters)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN CASE WHEN ((filters).latitude IS NULL) THEN cards ELSE to_jsonb(ARRAY(SELECT (listed.card || jsonb_build_object('distance', CASE WHEN search_entries.is_pinned THEN round((((2 * 6371000))::double precision * asin(LEAST(((sqrt(private.squared_length((search_entries.x - (with_distances.filters).x), (search_entries.y - (with_distances.filters).y), (search_entries.z - (with_distances.filters).z))) / (2)::double precision) / (6371000)::double precision), (1)::double precision)))) ELSE NULL::double precision END)) FROM (jsonb_array_elements(with_distances.cards) WITH ORDINALITY listed(card, ordinality) JOIN private.search_entries ON ((search_entries.property_id = ((listed.card ->> 'id'::text))::bigint))) ORDER BY listed.ordinality)) END;

CREATE OR REPLACE FUNCTION public.search_page(filters jsonb DEFAULT '{}'::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
 SET plan_cache_mode TO 'force_generic_plan'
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

CREATE TRIGGER index_changed_listings AFTER UPDATE ON public.properties REFERENCING OLD TABLE AS earlier NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.index_changed_listings();

CREATE TRIGGER index_new_listings AFTER INSERT ON public.properties REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.index_changed_listings();

REVOKE ALL ON FUNCTION "private"."centre_of"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."describe_facets"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_changed_listings"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_listings"(bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sample_matches"(private.search_filters, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_distances"(jsonb, private.search_filters) FROM PUBLIC;
