-- The public functions here run as the caller, so every policy and trigger applies to them.

create function private.require_lister()
returns void
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if not private.is_lister() then
    raise sqlstate 'PT403' using message = 'This account cannot change listings.';
  end if;
end;
$$;

-- What the table's constraints ask of anything but a draft.
create function private.is_complete(listing public.properties)
returns boolean
language sql
immutable
return (listing.listing_type = 'For Sale' or listing.price is null or listing.price_period is not null)
  and (listing.listing_type <> 'For Lease' or listing.lease_term_months is not null);

grant execute on function private.require_lister, private.is_complete to authenticated;

-- "Still available". Answers with how many of them are the caller's and on the market.
create function public.confirm_listings(listing_ids bigint[])
returns integer
language sql
begin atomic
  select private.require_lister();

  with confirmed as (
    update public.properties
    set confirmed_at = now()
    where id = any (listing_ids)
      and owner_id = auth.uid()
      and status in ('Available', 'Under Offer')
    returning id
  )
  select count(*)::integer from confirmed;
end;

-- `seen` gives each listing's status as the caller last saw it, as in {"7": "Available"}, and one
-- that has changed since is left alone. "Let or Sold" is whichever fits the deal. Answers with how
-- many now have the status, so a retry gives the same answer.
create function public.set_listing_status(seen jsonb, new_status text)
returns integer
language sql
begin atomic
  select private.require_lister();

  with wanted as (
    select
      id,
      status as found_status,
      case
        when new_status <> 'Let or Sold' then new_status
        when listing_type = 'For Sale' then 'Sold'
        else 'Let'
      end as next_status
    from public.properties
    where owner_id = auth.uid()
      and seen ? id::text
  ),
  changed as (
    update public.properties
    set status = next_status
    from wanted
    where properties.id = wanted.id
      and status = seen ->> properties.id::text
      and status <> next_status
      and private.is_complete(properties)
    returning properties.id
  )
  select count(*)::integer
  from wanted
  where found_status = next_status
    or id in (select id from changed);
end;

-- Only what the public cannot see is deleted. Answers with the count and, by bucket, the files in
-- those listings' own folders, which only the Storage API can remove.
create function public.delete_listings(listing_ids bigint[])
returns jsonb
language sql
begin atomic
  select private.require_lister();

  with deleted as (
    delete from public.properties
    where id = any (listing_ids)
      and owner_id = auth.uid()
      and status in ('Draft', 'Withdrawn')
    returning id
  ),
  pictures as (
    select 'listing-photos' as bucket, property_id, array[card_path, full_path] as paths
    from public.property_photos
    where property_id in (select id from deleted)
    union all
    select 'listing-panoramas', property_id, array[preview_path, full_path]
    from public.property_panoramas
    where property_id in (select id from deleted)
  ),
  files as (
    select bucket, jsonb_agg(path) as paths
    from pictures
    cross join unnest(pictures.paths) as path
    where starts_with(path, auth.uid() || '/' || property_id || '/')
    group by bucket
  )
  select jsonb_build_object(
    'count', (select count(*) from deleted),
    'files', (select coalesce(jsonb_object_agg(bucket, paths), '{}') from files)
  );
end;

grant execute
on function public.confirm_listings, public.set_listing_status, public.delete_listings
to authenticated;
