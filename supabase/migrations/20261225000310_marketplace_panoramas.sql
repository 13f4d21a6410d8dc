insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('listing-panoramas', 'listing-panoramas', true, 10485760, '{image/webp,image/jpeg}');

create policy "Users list their own panoramas"
on storage.objects for select to authenticated
using (bucket_id = 'listing-panoramas' and private.is_own_folder(name));

create policy "Listers keep their own folder of panoramas"
on storage.objects for all to authenticated
using (
  bucket_id = 'listing-panoramas' and private.is_own_folder(name) and (select private.is_lister())
);

-- One room of a tour: an equirectangular picture, twice as wide as it is high. A yaw is in degrees
-- to the right of the picture's middle, and a pitch in degrees above it.
create table public.property_panoramas (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  name text not null check (char_length(name) <= 60 and name ~ '\S'),
  -- A small copy of the whole picture, for the list of rooms and while the full one loads.
  preview_path text not null check (preview_path ~ '^[\w/-]{1,200}\.(webp|jpe?g)$'),
  full_path text not null check (full_path ~ '^[\w/-]{1,200}\.(webp|jpe?g)$'),
  start_yaw smallint not null default 0 check (start_yaw between -180 and 180),
  sort_order smallint not null check (sort_order between 0 and 11),
  -- Deferred, so that one request can reorder them. With the range, it also caps their number.
  unique (property_id, sort_order) deferrable initially deferred,
  unique (property_id, id)
);

-- Both keys include the listing, so a door never leads into another listing's tour.
create table public.panorama_doors (
  id bigint generated always as identity primary key,
  property_id bigint not null,
  from_panorama_id bigint not null,
  to_panorama_id bigint not null check (to_panorama_id <> from_panorama_id),
  yaw smallint not null check (yaw between -180 and 180),
  pitch smallint not null default 0 check (pitch between -90 and 90),
  unique (property_id, from_panorama_id, to_panorama_id),
  foreign key (property_id, from_panorama_id)
    references public.property_panoramas (property_id, id) on delete cascade,
  foreign key (property_id, to_panorama_id)
    references public.property_panoramas (property_id, id) on delete cascade
);

alter table public.property_panoramas enable row level security;
alter table public.panorama_doors enable row level security;

grant select on public.property_panoramas, public.panorama_doors to anon, authenticated;
grant insert, update (name, start_yaw, sort_order), delete
on public.property_panoramas to authenticated;
grant insert, update (yaw, pitch), delete on public.panorama_doors to authenticated;

create policy "Panoramas are as visible as their listing"
on public.property_panoramas for select to anon, authenticated
using (exists (select from public.properties where properties.id = property_id));

create policy "Listers keep their own listings' panoramas"
on public.property_panoramas for all to authenticated
using (private.can_edit_listing(property_id));

create policy "Listers add only panoramas that they uploaded"
on public.property_panoramas as restrictive for insert to authenticated
with check (private.is_own_folder(preview_path) and private.is_own_folder(full_path));

create policy "Doors are as visible as their listing"
on public.panorama_doors for select to anon, authenticated
using (exists (select from public.properties where properties.id = property_id));

create policy "Listers keep their own listings' doors"
on public.panorama_doors for all to authenticated
using (private.can_edit_listing(property_id));
