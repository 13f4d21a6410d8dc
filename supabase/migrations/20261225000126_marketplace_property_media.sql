insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values
  ('listing-photos', 'listing-photos', true, 5242880, '{image/webp,image/jpeg,image/png}'),
  ('listing-videos', 'listing-videos', true, 52428800, '{video/webm,video/mp4}');

-- Listers link to their videos. Only the service role stores any.
create policy "Users list their own listing photos"
on storage.objects for select to authenticated
using (bucket_id = 'listing-photos' and private.is_own_folder(name));

create policy "Listers keep their own folder of listing photos"
on storage.objects for all to authenticated
using (
  bucket_id = 'listing-photos' and private.is_own_folder(name) and (select private.is_lister())
);

create table public.property_photos (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  card_path text not null check (card_path ~ '^[\w/-]{1,200}\.(webp|jpe?g|png)$'),
  full_path text not null check (full_path ~ '^[\w/-]{1,200}\.(webp|jpe?g|png)$'),
  alt text check (char_length(alt) between 1 and 200),
  sort_order smallint not null check (sort_order between 0 and 39),
  -- Deferred, so that one request can reorder them. With the range, it also caps their number.
  unique (property_id, sort_order) deferrable initially deferred
);

create table public.property_videos (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  url text not null check (
    char_length(url) <= 500 and url ~ '^(https://|/storage/v1/object/public/listing-videos/)\S+$'
  ),
  title text check (char_length(title) between 1 and 120),
  sort_order smallint not null default 0 check (sort_order between 0 and 4),
  unique (property_id, sort_order) deferrable initially deferred
);

alter table public.property_photos enable row level security;
alter table public.property_videos enable row level security;

grant select on public.property_photos, public.property_videos to anon, authenticated;
grant insert, update (alt, sort_order), delete on public.property_photos to authenticated;
grant insert, update, delete on public.property_videos to authenticated;

create policy "Photos are as visible as their listing"
on public.property_photos for select to anon, authenticated
using (exists (select from public.properties where properties.id = property_id));

create policy "Listers keep their own listings' photos"
on public.property_photos for all to authenticated
using (private.can_edit_listing(property_id));

create policy "Listers add only photos that they uploaded"
on public.property_photos as restrictive for insert to authenticated
with check (private.is_own_folder(card_path) and private.is_own_folder(full_path));

create policy "Videos are as visible as their listing"
on public.property_videos for select to anon, authenticated
using (exists (select from public.properties where properties.id = property_id));

create policy "Listers keep their own listings' videos"
on public.property_videos for all to authenticated
using (private.can_edit_listing(property_id));

create function private.publish_cover()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing_id constant bigint := coalesce(new.property_id, old.property_id);
  cover_url constant text := (
    select private.storage_url('listing-photos', card_path)
    from public.property_photos
    where property_id = listing_id
    order by sort_order
    limit 1
  );
begin
  update public.properties
  set image_url = cover_url
  where id = listing_id
    and image_url is distinct from cover_url;
  return null;
end;
$$;

create trigger publish_cover
after insert or update or delete on public.property_photos
for each row execute function private.publish_cover();
