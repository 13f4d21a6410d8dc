-- One row for each listing on the market. Searches and counts read only this, so they stay
-- quick, and a draft cannot match because it is not here.
create table private.search_entries (
  property_id bigint primary key references public.properties on delete cascade,
  published_at timestamptz not null,
  comparison_price bigint,
  cash_to_move_in bigint,
  place_id integer,
  city_id integer,
  region_id integer,
  listing_type text not null,
  category text not null,
  property_types text[],
  bedrooms smallint,
  bathrooms smallint,
  furnishing text,
  amenity_ids integer[] not null,
  document tsvector not null,
  -- The published position, so that no search can narrow down the true one. Without a pin it is the
  -- middle of the neighbourhood or small town, which finds it nearby and puts it on no map.
  latitude double precision,
  longitude double precision,
  location_geog extensions.geography(point, 4326),
  -- The same, from private.earth_point.
  x double precision,
  y double precision,
  z double precision,
  is_pinned boolean not null default false,
  facets text[] not null default '{}',
  land_area integer,
  advance_months smallint,
  -- Its letters and digits.
  reference text,
  -- The listings with a `lot` up to 0.01 are a sample of one in a hundred. See `draw_lot`.
  lot real not null default 0,
  -- From private.offers.
  offer_group bigint
);

-- The words make a row wide, so the indexes include what common searches would fetch it for.
create index on private.search_entries (published_at desc, property_id desc)
  include (comparison_price, listing_type, category, bedrooms, bathrooms, place_id, city_id, region_id);

create index on private.search_entries (comparison_price)
  include (property_id, published_at, listing_type, category, bedrooms, bathrooms, city_id, region_id, offer_group);

create index on private.search_entries (comparison_price desc nulls last)
  include (property_id, published_at, listing_type, category, bedrooms, bathrooms, city_id, region_id);

create index on private.search_entries (listing_type, comparison_price)
  include (property_id, published_at, category, bedrooms, offer_group);

create index on private.search_entries (category, comparison_price) include (property_id, published_at, offer_group);
create index on private.search_entries (cash_to_move_in) include (listing_type, offer_group);
create index on private.search_entries (bedrooms, comparison_price) include (bathrooms, furnishing, offer_group);
create index on private.search_entries (furnishing) where furnishing is not null;
create index on private.search_entries using gin (property_types);

create index on private.search_entries (place_id, published_at desc)
  include (property_id, comparison_price, listing_type, bedrooms, offer_group);

create index on private.search_entries (city_id, published_at desc)
  include (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group);

create index on private.search_entries (region_id, published_at desc)
  include (comparison_price, listing_type, bedrooms, bathrooms, offer_group);

create index on private.search_entries using gin (amenity_ids);
create index on private.search_entries using gin (document);
create index on private.search_entries using gin (facets);
create index on private.search_entries (reference) where reference is not null;
create index on private.search_entries (offer_group) where offer_group is not null;

create index on private.search_entries (latitude, longitude)
  include (x, y, z, property_id, published_at, comparison_price, listing_type, property_types, bedrooms, city_id, is_pinned, lot, offer_group);

create index on private.search_entries (lot, latitude, longitude) include (
  x, y, z, property_id, comparison_price, listing_type, category, property_types, bedrooms, bathrooms, place_id, city_id,
  region_id, is_pinned, offer_group
);

-- The words that a misspelt or unfinished one may stand for.
create table private.search_words (
  word text collate "C" primary key
);

create index on private.search_words (substr(word, 2));

alter table private.search_entries enable row level security;
alter table private.search_words enable row level security;

-- Weighted for ranking: the place, then the headline facts, then the rest.
create function private.searchable_text(listing public.properties, place private.place_paths)
returns table (weight "char", words text)
language sql
stable
as $$
  select weight::"char", private.fold(private.usual_words(array_to_string(parts, ' ')))
  from (values
    ('A', array[place.names]),
    ('B', array[listing.title, listing.location, listing.subcategory, listing.reference]),
    ('C', array[listing.listing_type, listing.category, listing.bedrooms || ' bedroom']),
    ('D', array[listing.description, listing.furnishing, place.region] || listing.amenities)
  ) as sections (weight, parts);
$$;

create aggregate private.join_documents(tsvector) (
  sfunc = tsvector_concat,
  stype = tsvector
);

-- Metres from the centre of the Earth (WGS 84). The straight line between two such points orders
-- and bounds distances with a few multiplications, where a geodesic for each row is too slow.
create function private.earth_point(latitude float8, longitude float8)
returns table (x float8, y float8, z float8)
language sql
immutable
as $$
  select
    curvature * cosd(latitude) * cosd(longitude),
    curvature * cosd(latitude) * sind(longitude),
    curvature * (1 - 0.00669437999014) * sind(latitude)
  from (select 6378137 / sqrt(1 - 0.00669437999014 * sind(latitude) ^ 2)) as earth (curvature);
$$;

-- A lister may pick only a town or a region, or nothing, and name the place in their own words.
-- Failing both, a pin within 10 km of a known place puts the listing in that one's town.
create function private.search_place_id(listing public.properties)
returns integer
language plpgsql
stable
as $$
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
$$;

-- A city is too wide for its middle to stand for a listing.
create function private.position_of(listing public.properties, filed_under integer)
returns table (north float8, east float8)
language sql
stable
as $$
  select coalesce(listing.latitude, latitude), coalesce(listing.longitude, longitude)
  from (select) as always
  left join public.places
    on id = filed_under and (select count(*) < 10 from public.places where city_id = filed_under);
$$;

-- A listing that nobody has called "still available" is due after 30 days, and overdue after 60.
create function private.freshness(status text, is_sample boolean, confirmed_at timestamptz)
returns text
language sql
stable
return case
  when is_sample or status not in ('Available', 'Under Offer') then 'fresh'
  when confirmed_at <= now() - interval '60 days' then 'overdue'
  when confirmed_at <= now() - interval '30 days' then 'due'
  else 'fresh'
end;

-- The first four listings of each 11 km square are in every sample, so that a map of the whole
-- country shows the villages too. Any other's lot is as good as random, and stays the same.
create function private.draw_lot(listing_id bigint, north float8, east float8)
returns real
language plpgsql
stable
as $$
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
$$;

create function private.index_listing(listing_id bigint)
returns void
language plpgsql
as $$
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
$$;

create function private.index_changed_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if new.published_at is not null or old.published_at is not null then
    perform private.index_listing(new.id);
  end if;
  return null;
end;
$$;

-- A generated column counts as updated with its sources. One that only a trigger has set does not,
-- so the months and percentages of fees are named.
create trigger index_changed_listing
after insert or update of
  status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing,
  amenities, place_id, location, price, price_period, cash_to_move_in, lease_term_months,
  deposit_months, deposit_percent, commission_months, commission_percent, published_at, latitude,
  longitude, reference, dollar_price, area, plot_width, plot_length, plot_size, tenure, land_documents,
  is_from_owner
on public.properties
for each row execute function private.index_changed_listing();

create function private.index_moderated_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.index_listing(id)
  from public.properties
  where id in (old.property_id, new.property_id);
  return null;
end;
$$;

create trigger index_moderated_listing
after insert or update or delete on public.property_moderation
for each row execute function private.index_moderated_listing();

create function private.index_listings_in_place()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.index_listing(property_id)
  from private.search_entries
  where new.id in (place_id, city_id, region_id);
  return null;
end;
$$;

create trigger index_listings_in_place
after update of name, spellings, city_id, region_id, latitude, longitude on public.places
for each row execute function private.index_listings_in_place();

select private.declare_personal_data(
  'private.search_entries', 'property_id',
  withheld => 'An index of the listings'
);

create index properties_location_words_idx
on public.properties ((regexp_replace(lower(location), '\W+', ' ', 'g') collate "C"));
