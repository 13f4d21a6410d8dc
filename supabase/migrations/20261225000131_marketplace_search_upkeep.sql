create function private.index_changed_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.index_listing(new.id);
  return null;
end;
$$;

create trigger index_changed_listing
after insert or update of
  status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing,
  amenities, place_id, location, price, price_period, advance_months, deposit, commission,
  viewing_fee, published_at, latitude, longitude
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
after update of name, spellings, city_id, region_id on public.places
for each row execute function private.index_listings_in_place();
