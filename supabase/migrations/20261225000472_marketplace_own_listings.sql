-- The caller's listings that hold every word, each with the filters that it falls under.
create function private.own_listings(search text)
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
  where listing.owner_id = auth.uid()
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
  'confirmedAt', listing.confirmed_at,
  'freshness', private.freshness(listing.status, listing.is_sample, listing.confirmed_at),
  'moderation', private.moderation_of(listing.id),
  'isComplete', private.is_complete(listing),
  'favorites', (select count(*) from public.favorites where property_id = listing.id),
  'enquiries', (
    select count(*)
    from public.enquiries
    where property_id = listing.id
      and recipient_id = listing.owner_id
  ),
  'bookings', (select count(*) from public.bookings where property_id = listing.id)
);

-- The shape is OwnListingsPage. Newest first, an order that no change to a listing disturbs.
create function public.own_listings_page(search text, show text, page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with found as materialized (
    select * from private.own_listings(search)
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
create function public.own_listing_statuses(search text, show text)
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, status), '{}')
  from private.own_listings(search)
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
to authenticated;
