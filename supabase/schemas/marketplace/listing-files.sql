create index on public.property_photos (card_path);
create index on public.property_photos (full_path);
create index on public.property_panoramas (preview_path);
create index on public.property_panoramas (full_path);
create index on public.property_videos (private.file_at(url));

create function private.listings_showing(bucket text, object_path text)
returns table (listing_id bigint)
language sql
stable
as $$
  select property_id
  from public.property_photos
  where bucket = 'listing-photos'
    and object_path in (card_path, full_path)
  union all
  select property_id
  from public.property_panoramas
  where bucket = 'listing-panoramas'
    and object_path in (preview_path, full_path)
  union all
  select property_id
  from public.property_videos
  where bucket = 'listing-videos'
    and private.file_at(url) = bucket || '/' || object_path;
$$;

-- Stored videos are in nobody's folder, so one belongs to the lister who links to it first.
create function private.is_others_video(address text)
returns boolean
language sql
stable
security definer
set search_path = ''
return private.file_at(address) not like 'listing-videos/samples/%' and exists (
  select
  from public.property_videos
  join public.properties on properties.id = property_id
  where private.file_at(url) = private.file_at(address)
    and private.keeps(owner_id, agency_id) is not true
);

grant execute on function private.is_others_video to authenticated;

create policy "Listers cannot publish another's stored video"
on public.property_videos as restrictive for all to authenticated
using (true)
with check (not private.is_others_video(url));

-- A file that several listings show is public while any of them is.
create function private.is_public_listing_file(bucket text, object_path text)
returns boolean
language plpgsql
stable
as $$
begin
  return exists (
    select
    from private.listings_showing(bucket, object_path)
    join public.properties on id = listing_id
    where private.is_public_listing(id, status)
  );
end;
$$;

create function private.owns_listing_file(bucket text, object_path text)
returns boolean
language sql
stable
return exists (
  select from private.listings_showing(bucket, object_path) where private.owns_listing(listing_id)
);

create function private.is_listing_file(bucket text, object_path text)
returns boolean
language sql
stable
return exists (select from private.listings_showing(bucket, object_path));

-- A picture stays in its uploader's folder when its listing goes to another agent.
create function private.is_others_file(bucket text, object_path text)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select from private.listings_showing(bucket, object_path) where not private.owns_listing(listing_id)
  );
end;
$$;

grant execute on function private.is_others_file to authenticated;

create policy "A listing's files are out of its last agent's reach"
on storage.objects as restrictive for all to authenticated
using (bucket_id not in ('listing-photos', 'listing-panoramas') or not private.is_others_file(bucket_id, name));
