-- What is paid for the time in advance, or null when the listing does not say.
create function private.advance_due(price bigint, price_period text, advance_months smallint)
returns bigint
language sql
immutable
return case price_period
  when 'month' then price * advance_months
  when 'year' then round(price * advance_months / 12.0)::bigint
  when 'term' then price
end;

grant execute on function private.advance_due to authenticated, service_role;

-- Money is in pesewas. A null price is "on request", and a null fee is "not stated".
create table public.properties (
  id bigint generated always as identity primary key,
  owner_id uuid not null default auth.uid() references auth.users on delete cascade,
  agent_id bigint references public.agents on delete set null,
  reference text check (char_length(reference) between 1 and 60),
  status text not null default 'Draft' check (
    status in ('Draft', 'Available', 'Under Offer', 'Let', 'Sold', 'Withdrawn')
  ),

  title text not null check (char_length(title) <= 140 and title ~ '\S'),
  description text check (char_length(description) <= 5000),
  listing_type text not null default 'For Sale' check (
    listing_type in ('For Sale', 'For Rent', 'For Lease')
  ),
  category text not null default 'Residential' check (
    category in ('Residential', 'Commercial', 'Land')
  ),
  subcategory text check (char_length(subcategory) between 1 and 40),
  bedrooms smallint check (bedrooms between 0 and 100),
  bathrooms smallint check (bathrooms between 0 and 100),
  area integer check (area > 0),
  furnishing text check (furnishing in ('Furnished', 'Semi-furnished', 'Unfurnished')),
  amenities text[] not null default '{}' check (
    cardinality(amenities) <= 40
    and char_length(amenities::text) <= 1500
    and array_position(amenities, null) is null
  ),
  image_url text,

  place_id integer references public.places,
  -- The lister's own words for the place, shown instead of its name.
  location text check (char_length(location) <= 160 and location ~ '\S'),
  -- The published position. The true one is in property_positions.
  latitude double precision,
  longitude double precision,
  location_geog extensions.geography(point, 4326) generated always as (
    extensions.st_point(longitude, latitude, 4326)::extensions.geography
  ) stored,

  price bigint check (price between 1 and 1e13),
  price_type text not null default 'Fixed' check (price_type in ('Fixed', 'Negotiable')),
  price_period text check (price_period in ('month', 'year', 'term')),
  vat_included boolean,
  lease_term_months smallint check (lease_term_months between 1 and 1188),
  advance_months smallint check (advance_months between 0 and 120),
  deposit bigint check (deposit between 0 and 1e13),
  commission bigint check (commission between 0 and 1e13),
  viewing_fee bigint check (viewing_fee between 0 and 1e13),
  monthly_price bigint generated always as (
    case price_period when 'month' then price when 'year' then round(price / 12.0)::bigint end
  ) stored,
  cash_to_move_in bigint generated always as (
    private.advance_due(price, price_period, advance_months)
    + coalesce(deposit, 0) + coalesce(commission, 0) + coalesce(viewing_fee, 0)
  ) stored,

  plot_width integer check (plot_width between 1 and 40000),
  plot_length integer check (plot_length between 1 and 40000),
  tenure text check (tenure in ('Freehold', 'Leasehold')),
  tenure_years_left smallint check (tenure_years_left between 1 and 999),
  grantor text check (grantor in ('Stool', 'Skin', 'Family', 'State', 'Private')),
  land_documents text[] not null default '{}' check (
    cardinality(land_documents) <= 4
    and land_documents <@ '{Title certificate,Indenture,Site plan,Allocation note}'
  ),

  is_sample boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  published_at timestamptz,
  confirmed_at timestamptz,

  unique (owner_id, reference),
  constraint properties_period_fits_deal_check check (
    case listing_type
      when 'For Sale' then price_period is null
      when 'For Rent' then price_period is distinct from 'term'
      else true
    end
  ),
  constraint properties_period_stated_check check (
    status = 'Draft' or listing_type = 'For Sale' or price is null or price_period is not null
  ),
  constraint properties_lease_term_stated_check check (
    status = 'Draft' or listing_type <> 'For Lease' or lease_term_months is not null
  ),
  constraint properties_land_has_no_rooms_check check (
    category <> 'Land' or num_nonnulls(bedrooms, bathrooms, furnishing) = 0
  ),
  constraint properties_plot_sides_check check ((plot_width is null) = (plot_length is null)),
  constraint properties_years_left_check check (tenure_years_left is null or tenure <> 'Freehold')
);

create index on public.properties (agent_id);
create index on public.properties (place_id);

alter table public.properties enable row level security;

-- Decided by admins, so kept where a lister cannot write.
create table public.property_moderation (
  property_id bigint primary key references public.properties on delete cascade,
  is_featured boolean not null default false,
  is_hidden boolean not null default false,
  hidden_reason text check (char_length(hidden_reason) <= 500),
  -- Waiting for approval.
  is_held boolean not null default false
);

alter table public.property_moderation enable row level security;
