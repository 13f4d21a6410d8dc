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
  include (property_id, comparison_price, listing_type, category, bedrooms, offer_group, land_area, advance_months);

create index on private.search_entries (city_id, published_at desc)
  include (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group, land_area, advance_months);

create index on private.search_entries (region_id, published_at desc)
  include (property_id, comparison_price, listing_type, category, bedrooms, bathrooms, offer_group, land_area, advance_months);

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

select private.declare_personal_data(
  'private.search_entries', 'property_id',
  withheld => 'An index of the listings'
);

create index properties_location_words_idx
on public.properties ((regexp_replace(lower(location), '\W+', ' ', 'g') collate "C"));
