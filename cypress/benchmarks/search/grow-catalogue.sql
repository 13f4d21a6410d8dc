-- Adds variations of the sample listings until the temporary table "wanted" has its number on the
-- market. The triggers would take several minutes, so each search entry is varied in step with its
-- listing, and the last statement checks that the triggers would have written the same.
set local session_replication_role = replica;
set local work_mem = '128MB';
set local maintenance_work_mem = '128MB';
select setseed(0.8);

create temporary table originals on commit drop
as
select
  property_id as original_id,
  row_number() over (order by property_id) - 1 as turn,
  ts_delete(document, tsvector_to_array(private.with_headline(
    setweight(to_tsvector('english', private.fold(properties.reference)), 'B')
  ))) as words
from private.search_entries
join public.properties on id = property_id
where properties.reference like 'SAMPLE-%';

create temporary table variations on commit drop
as
select
  1000000 + serial as new_id,
  original_id,
  0.6 + random() * 0.8 as price_factor,
  now() - random() * interval '365 days' as listed_at,
  (random() - random()) * 0.03 as north,
  (random() - random()) * 0.03 as east,
  -- One of 20,000 made-up landmarks, so that the vocabulary grows as a real one does.
  'Near ' || translate(left(md5((serial % 20000)::text), 7), '0123456789', 'aeiokmnstw') as landmark
from generate_series(
  (select count(*) from private.search_entries) + 1, (select listings from wanted)
) as serial
join originals on turn = serial % (select count(*) from originals);

-- An index is made far quicker than it is grown.
create temporary table dropped_indexes on commit drop
as
select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
from pg_index
where indrelid = any ('{private.search_entries, public.properties, public.property_photos}'::regclass[])
  and not indisunique;

do $$
begin
  execute (select 'drop index ' || string_agg(name, ', ') from dropped_indexes);
  -- The paths are copies of ones that passed, and checking them again would take half the time.
  execute (
    select coalesce(string_agg(format('alter table public.property_photos drop constraint %I', conname), ';'), '')
    from pg_constraint
    where conrelid = 'public.property_photos'::regclass and contype = 'c'
  );
end;
$$;

insert into public.properties (
  id, owner_id, agent_id, status, title, description, listing_type, category, subcategory, bedrooms,
  bathrooms, area, furnishing, amenities, image_url, place_id, location, latitude, longitude, price,
  price_type, price_period, lease_term_months, advance_months, deposit, commission, viewing_fee,
  plot_width, plot_length, tenure, land_documents, is_sample, published_at, confirmed_at
)
overriding system value
select
  new_id, owner_id, agent_id, status, title, concat_ws(' ', description, landmark), listing_type,
  category, subcategory, bedrooms, bathrooms, area, furnishing, amenities, image_url, place_id,
  location, latitude + north, longitude + east, round(price * price_factor / 100) * 100,
  price_type, price_period, lease_term_months, advance_months, deposit, commission, viewing_fee,
  plot_width, plot_length, tenure, land_documents, true, listed_at, listed_at
from variations
join public.properties on id = original_id
order by listed_at;

insert into public.property_photos (property_id, card_path, full_path, alt, sort_order)
select new_id, card_path, full_path, alt, sort_order
from variations
join public.property_photos on property_id = original_id and sort_order < 3;

insert into private.search_words (word)
select distinct string_to_table(lower(landmark), ' ')
from variations
on conflict do nothing;

-- One listing in twenty is one of two offers of a property.
insert into private.offers (property_id, group_id)
select new_id, min(new_id) over (partition by original_id, turn / 40)
from (select *, row_number() over (partition by original_id order by new_id) as turn from variations) as turns
where turn % 40 < 2;

insert into private.search_entries (
  property_id, published_at, comparison_price, cash_to_move_in, place_id, city_id, region_id,
  listing_type, category, property_types, bedrooms, bathrooms, furnishing, amenity_ids, document,
  latitude, longitude, x, y, z, is_pinned, facets, land_area, advance_months, lot, offer_group
)
select
  new_id, listed_at, coalesce(listing.monthly_price, listing.price), listing.cash_to_move_in,
  entry.place_id, city_id, region_id, entry.listing_type, entry.category, property_types,
  entry.bedrooms, entry.bathrooms, entry.furnishing, amenity_ids,
  words || to_tsvector('english', landmark),
  spot.north, spot.east, point.x, point.y, point.z, is_pinned, facets, land_area,
  entry.advance_months, ((hashint8(new_id) & 1048575) + 1) / 1048576.0, group_id
from variations
left join private.offers on offers.property_id = new_id
join public.properties as listing on listing.id = new_id
join private.search_entries as entry on entry.property_id = original_id
join originals using (original_id)
cross join lateral (
  values (coalesce(listing.latitude, entry.latitude), coalesce(listing.longitude, entry.longitude))
) as spot (north, east)
cross join private.earth_point(spot.north, spot.east) as point
order by listed_at;

do $$
begin
  execute (select string_agg(definition, ';') from dropped_indexes);
end;
$$;

analyze;

do $$
declare
  varied private.search_entries;
  indexed private.search_entries;
begin
  for varied in select * from private.search_entries order by lot desc limit 200 loop
    perform private.index_listings(array[varied.property_id]);
    select * into indexed from private.search_entries where property_id = varied.property_id;
    -- The landmark's place among the words may differ, and the words of a reference may be said twice.
    varied.document := strip(varied.document || indexed.document);
    indexed.document := strip(indexed.document);
    varied.lot := indexed.lot;

    if varied::text is distinct from indexed::text then
      raise 'The triggers write %, where grow-catalogue.sql writes %', indexed, varied;
    end if;
  end loop;
end;
$$;
