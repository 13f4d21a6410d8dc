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

-- What is paid of a monthly service charge before moving in, or null when the listing does not say.
create function private.service_charge_due(charge bigint, is_in_advance boolean, months smallint)
returns bigint
language sql
immutable
return case when coalesce(charge, 0) = 0 or not is_in_advance then 0 when is_in_advance then charge * months end;

grant execute on function private.service_charge_due to authenticated, service_role;

-- Money is in pesewas. A null price is "on request", and a null fee is "not stated".
create table public.properties (
  id bigint generated always as identity primary key,
  -- The lister. In an agency, that is the agent in charge.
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
    + coalesce(private.service_charge_due(
      service_charge,
      service_charge_in_advance,
      case price_period when 'term' then lease_term_months else advance_months end
    ), 0)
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
  -- Chosen by the editor, so that a first save which is sent twice makes one draft.
  request_key uuid,
  -- A fee given in months of rent or as a percentage is kept that way, and its amount follows.
  deposit_months numeric(6, 3) check (deposit_months between 0 and 120),
  deposit_percent numeric(6, 3) check (deposit_percent between 0 and 100),
  commission_months numeric(6, 3) check (commission_months between 0 and 120),
  commission_percent numeric(6, 3) check (commission_percent between 0 and 100),
  service_charge bigint check (service_charge between 0 and 1e13),
  service_charge_in_advance boolean,
  -- In cents. With it, `price` follows the admins' rate.
  dollar_price bigint check (dollar_price between 1 and 1e13),
  -- As the lister says it, such as "Half plot". A plot has no fixed sides.
  plot_size text check (char_length(plot_size) between 1 and 40),
  is_from_owner boolean,
  agency_id bigint references private.agencies on delete set null,

  unique (owner_id, reference),
  unique (owner_id, request_key),
  constraint properties_deposit_given_once_check check (
    num_nonnulls(deposit_months, deposit_percent) <= 1
  ),
  constraint properties_commission_given_once_check check (
    num_nonnulls(commission_months, commission_percent) <= 1
  ),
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

-- The columns that a lister writes. The grants, the editor and the importer all follow this list.
create function private.listing_fields()
returns text[]
language sql
immutable
return '{
  reference, title, description, listing_type, category, subcategory, bedrooms, bathrooms, area,
  furnishing, amenities, place_id, location, price, price_type, price_period, vat_included,
  lease_term_months, advance_months, deposit, deposit_months, deposit_percent, commission,
  commission_months, commission_percent, viewing_fee, plot_width, plot_length, tenure,
  tenure_years_left, grantor, land_documents, service_charge, service_charge_in_advance,
  dollar_price, plot_size, is_from_owner
}'::text[];

grant execute on function private.listing_fields to authenticated, service_role;

do $$
begin
  execute format(
    'grant insert (%1$s), update (%1$s) on public.properties to authenticated',
    array_to_string(private.listing_fields(), ', ')
  );
end;
$$;

create unique index on public.properties (agency_id, reference) where agency_id is not null;
create index on public.properties (agent_id);
create index on public.properties (place_id);

alter table public.properties enable row level security;

-- A percentage is of a sale's price, or else of the advance. Null while the base is unknown.
create function private.fee_due(listing public.properties, months numeric, percent numeric)
returns bigint
language sql
immutable
return round(coalesce(
  listing.price * months / case listing.price_period
    when 'month' then 1
    when 'year' then 12
    when 'term' then listing.lease_term_months
  end,
  percent / 100 * case listing.listing_type
    when 'For Sale' then listing.price
    else private.advance_due(listing.price, listing.price_period, listing.advance_months)
  end
));

-- Writing another amount, while the months and the percentage stay as they were, replaces them.
create function private.derive_fees()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  deposit bigint := private.fee_due(new, new.deposit_months, new.deposit_percent);
  commission bigint := private.fee_due(new, new.commission_months, new.commission_percent);
begin
  if new.deposit is distinct from old.deposit
    and new.deposit is distinct from deposit
    and (new.deposit_months = old.deposit_months or new.deposit_percent = old.deposit_percent)
  then
    new.deposit_months := null;
    new.deposit_percent := null;
  elsif num_nonnulls(new.deposit_months, new.deposit_percent) > 0 then
    new.deposit := deposit;
  end if;

  if new.commission is distinct from old.commission
    and new.commission is distinct from commission
    and (
      new.commission_months = old.commission_months
      or new.commission_percent = old.commission_percent
    )
  then
    new.commission_months := null;
    new.commission_percent := null;
  elsif num_nonnulls(new.commission_months, new.commission_percent) > 0 then
    new.commission := commission;
  end if;

  return new;
end;
$$;

create trigger derive_fees
before insert or update on public.properties
for each row when (
  num_nonnulls(
    new.deposit_months, new.deposit_percent, new.commission_months, new.commission_percent
  ) > 0
)
execute function private.derive_fees();

-- The shape is FeeShare, and null for a fee given as an amount.
create function private.fee_share(months numeric, percent numeric)
returns jsonb
language sql
stable
return case
  when months is not null then jsonb_build_object('months', trim_scale(months))
  when percent is not null then jsonb_build_object('percent', trim_scale(percent))
end;

create function private.listing_terms(listing public.properties)
returns jsonb
language sql
stable
as $$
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
$$;

create function private.listing_fees(listing public.properties)
returns bigint[]
language sql
immutable
as $$
  select array[
    listing.advance_months, listing.deposit, listing.commission, listing.viewing_fee,
    listing.service_charge, listing.service_charge_in_advance::integer
  ];
$$;

select private.declare_personal_data(
  'public.properties', 'owner_id',
  label => 'Listings, with their reviews',
  leave_out => '{location_geog}'
);

grant all on public.properties to service_role;
grant select on public.properties to anon, authenticated;

grant insert (status, request_key), update (status, confirmed_at), delete
on public.properties to authenticated;

select private.explain_suspension_on('public.properties');
