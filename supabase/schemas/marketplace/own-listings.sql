-- The functions that change listings run as the caller, so every policy and trigger applies.
create function private.require_lister()
returns void
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();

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
      and private.keeps(owner_id, agency_id)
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
    where private.keeps(owner_id, agency_id)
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
      and private.keeps(owner_id, agency_id)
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
to authenticated, service_role;

-- The caller's listings that hold every word, each with the filters that it falls under.
create function private.own_listings(search text, agent uuid default null)
returns table (id bigint, status text, filters text[])
language sql
stable
as $$
  with asked as materialized (
    select string_to_array(private.fold(left(coalesce(search, ''), 200)), ' ') as words
  )
  select
    listing.id,
    listing.status,
    array['all', replace(lower(listing.status), ' ', '-')] || case
      when private.freshness(listing.status, listing.is_sample, listing.confirmed_at) <> 'fresh'
        and not private.is_hidden_listing(listing.id)
      then array['unconfirmed']
    end
  from public.properties as listing
  cross join asked
  left join private.place_paths as place on place.id = listing.place_id
  where (listing.owner_id = auth.uid() or listing.agency_id = (select private.owned_agency()))
    and (agent is null or listing.owner_id = agent)
    and (
      cardinality(words) = 0
      or private.fold(concat_ws(' ', listing.title, listing.reference, listing.location, place.label))
        like all (array(select '%' || word || '%' from unnest(words) as word))
    );
$$;

-- The shape is OwnListing. A lister learns how many people favour a listing, never who.
create function private.own_listing_card(listing public.properties)
returns jsonb
language sql
stable
return private.listing_card(listing) || jsonb_build_object(
  'reference', listing.reference,
  'listerId', listing.owner_id,
  'confirmedAt', listing.confirmed_at,
  'freshness', private.freshness(listing.status, listing.is_sample, listing.confirmed_at),
  'moderation', private.moderation_of(listing.id),
  'isComplete', private.is_complete(listing),
  'canBeFeatured', (select refusal is null from private.placement_offer(listing.id)),
  'favorites', (select count(*) from public.favorites where property_id = listing.id),
  'enquiries', private.count_enquiries(listing.id),
  'bookings', (select count(*) from public.bookings where property_id = listing.id)
);

-- The shape is OwnListingsPage. Newest first, an order that no change to a listing disturbs.
create function public.own_listings_page(search text, show text, page integer, agent uuid default null)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with found as materialized (
    select * from private.own_listings(search, agent)
  ),
  paging as (
    select * from private.paging((select count(*) from found where show = any (filters)), page, 20)
  ),
  listed as (
    select id
    from found
    where show = any (filters)
    order by id desc
    limit (select size from paging) offset (select skipped from paging)
  )
  select figures || jsonb_build_object(
    'listings', array(
      select private.own_listing_card(properties)
      from listed
      join public.properties using (id)
      order by id desc
    ),
    'counts', (
      select coalesce(jsonb_object_agg(name, listings), '{}')
      from (
        select name, count(*) as listings from found, unnest(filters) as name group by name
      ) as counted
    )
  )
  from paging;
$$;

-- Every match, as {"7": "Available"}, for selecting beyond one page.
create function public.own_listing_statuses(search text, show text, agent uuid default null)
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, status), '{}')
  from private.own_listings(search, agent)
  where show = any (filters)
);

-- The shape is ListerCounts.
create function public.lister_counts()
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select jsonb_build_object(
    'listings', count(*),
    'unconfirmed', count(*) filter (where 'unconfirmed' = any (filters)),
    'requests', (
      select count(*)
      from public.bookings
      where host_id = auth.uid()
        and bookings.status = 'Pending'
        and private.is_upcoming(bookings)
    )
  )
  from private.own_listings('')
);

grant execute
on function public.own_listings_page, public.own_listing_statuses, public.lister_counts
to authenticated, service_role;
