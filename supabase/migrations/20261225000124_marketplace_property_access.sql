create function private.is_hidden_listing(listing_id bigint)
returns boolean
language sql
stable
security definer
set search_path = ''
return exists (
  select
  from public.property_moderation
  where property_id = listing_id
    and (is_hidden or is_held)
);

-- A listing that is let or sold leaves the search, but a link to it still opens.
create function private.is_public_listing(listing_id bigint, status text)
returns boolean
language sql
stable
return status in ('Available', 'Under Offer', 'Let', 'Sold')
  and not private.is_hidden_listing(listing_id);

-- PL/pgSQL, so that an import does not plan it again for each row.
create function private.owns_listing(listing_id bigint)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from public.properties
    where id = listing_id
      and owner_id = auth.uid()
  );
end;
$$;

-- Why an admin's decision keeps a listing from the public, or null. Only its owner and admins learn.
create function private.moderation_of(listing_id bigint)
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select jsonb_build_object(
    'state', case when is_hidden then 'hidden' else 'held' end,
    'reason', hidden_reason
  )
  from public.property_moderation
  where property_id = listing_id
    and (is_hidden or is_held)
    and (private.owns_listing(listing_id) or private.is_admin())
);

create function private.can_edit_listing(listing_id bigint)
returns boolean
language sql
stable
return private.is_lister() and private.owns_listing(listing_id);

grant execute
on function private.is_hidden_listing, private.is_public_listing
to anon, authenticated;
grant execute
on function private.owns_listing, private.moderation_of, private.can_edit_listing
to authenticated;

grant select on public.properties to anon, authenticated;
grant
  insert (
    reference, status, title, description, listing_type, category, subcategory, bedrooms,
    bathrooms, area, furnishing, amenities, place_id, location, price, price_type, price_period,
    vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee, plot_width,
    plot_length, tenure, tenure_years_left, grantor, land_documents
  ),
  update (
    reference, status, title, description, listing_type, category, subcategory, bedrooms,
    bathrooms, area, furnishing, amenities, place_id, location, price, price_type, price_period,
    vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee, plot_width,
    plot_length, tenure, tenure_years_left, grantor, land_documents, confirmed_at
  ),
  delete
on public.properties to authenticated;

create policy "Anyone reads public listings"
on public.properties for select to anon, authenticated
using (private.is_public_listing(id, status));

create policy "Owners read their own listings, and admins every listing"
on public.properties for select to authenticated
using (owner_id = (select auth.uid()) or (select private.is_admin()));

create policy "Listers keep their own listings"
on public.properties for all to authenticated
using (owner_id = (select auth.uid()) and (select private.is_lister()));

grant select, insert, update, delete on public.property_moderation to authenticated;

create policy "Admins feature and hide listings"
on public.property_moderation for all to authenticated
using ((select private.is_admin()));
