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
-- It is volatile so that it sees the entries that its own statement has made.
create function private.draw_lot(listing_id bigint, north float8, east float8)
returns real
language plpgsql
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

-- All in one statement, because starting one takes longer than making an entry.
create function private.index_listings(listing_ids bigint[])
returns void
language plpgsql
set plan_cache_mode = force_generic_plan
as $$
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
$$;

create function private.index_changed_listings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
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
$$;

create trigger index_new_listings
after insert on public.properties referencing new table as changed
for each statement execute function private.index_changed_listings();

create trigger index_changed_listings
after update on public.properties referencing old table as earlier new table as changed
for each statement execute function private.index_changed_listings();

create function private.index_moderated_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.index_listings(array[old.property_id, new.property_id]);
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
  perform private.index_listings(array(
    select property_id from private.search_entries where new.id in (place_id, city_id, region_id)
  ));
  return null;
end;
$$;

create trigger index_listings_in_place
after update of name, spellings, city_id, region_id, latitude, longitude on public.places
for each row execute function private.index_listings_in_place();
