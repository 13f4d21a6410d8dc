-- A public bucket ignores every policy. The site serves these files instead, at the addresses that
-- they have always had, to whoever `visible_files` allows.
update storage.buckets
set public = false
where id in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos');

-- A signed address is honoured until it expires, whatever becomes of the listing.
create policy "Nobody signs an address for a listing's or an agent's file"
on storage.objects as restrictive for select to authenticated
using (
  bucket_id not in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos')
  or coalesce(current_setting('storage.operation', true), '')
    not in ('storage.object.sign', 'storage.object.sign_many')
);

-- The `<bucket>/<path>` in a stored file's address, which may have Storage's origin in front.
create function private.file_at(address text)
returns text
language sql
immutable
return replace(substring(address from '/storage/v1/object/public/([^?#]+)'), '%20', ' ');

grant execute on function private.file_at to authenticated, service_role;

create index on public.property_photos (card_path);
create index on public.property_photos (full_path);
create index on public.property_panoramas (preview_path);
create index on public.property_panoramas (full_path);
create index on public.property_videos (private.file_at(url));
create index on public.agents (private.file_at(image_url));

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
    and owner_id is distinct from auth.uid()
);

grant execute on function private.is_others_video to authenticated;

create policy "Listers cannot publish another's stored video"
on public.property_videos as restrictive for all to authenticated
using (true)
with check (not private.is_others_video(url));

-- Of these files, each named `<bucket>/<path>`, those that the caller may see. One that several
-- listings show is public while any of them is. The version changes with the file's content.
create function public.visible_files(files text[])
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if cardinality(files) > 100 then
    raise exception 'Ask about 100 files at most.' using errcode = 'PT400';
  end if;

  return (
    with stored as materialized (
      select
        file,
        objects.bucket_id,
        objects.name,
        md5(concat(objects.id, extract(epoch from objects.updated_at), objects.metadata)) as version,
        buckets.public or exists (
          select
          from private.listings_showing(objects.bucket_id, objects.name)
          join public.properties on properties.id = listing_id
          where private.is_public_listing(properties.id, properties.status)
        ) or exists (
          select
          from public.agents
          join private.published_agents using (id)
          where objects.bucket_id = 'agent-photos'
            and private.file_at(agents.image_url) = file
            -- A profile can name any address.
            and split_part(objects.name, '/', 1) in (agents.user_id::text, 'samples')
        ) as is_public
      from unnest(files) as file
      join storage.objects
        on objects.bucket_id = split_part(file, '/', 1)
        and objects.name = substr(file, strpos(file, '/') + 1)
      join storage.buckets on buckets.id = objects.bucket_id
    )
    select coalesce(
      jsonb_object_agg(file, jsonb_build_object('version', version, 'isPublic', is_public)),
      '{}'
    )
    from stored
    where is_public
      or bucket_id in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos') and (
        private.is_own_folder(name)
        or private.is_admin()
        or exists (
          select
          from private.listings_showing(bucket_id, name)
          where private.owns_listing(listing_id)
        )
      )
  );
end;
$$;

grant execute on function public.visible_files to anon, authenticated;
