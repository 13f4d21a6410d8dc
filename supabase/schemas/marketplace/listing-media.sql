insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values
  ('listing-photos', 'listing-photos', false, 5242880, '{image/webp,image/jpeg,image/png}'),
  ('listing-videos', 'listing-videos', false, 52428800, '{video/webm,video/mp4}');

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

grant all on public.property_photos, public.property_videos to service_role;
grant select on public.property_photos, public.property_videos to anon, authenticated;
grant insert, update (alt, sort_order), delete on public.property_photos to authenticated;

select private.explain_suspension_on('public.property_photos');

grant insert, update, delete on public.property_videos to authenticated;

select private.explain_suspension_on('public.property_videos');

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

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('listing-panoramas', 'listing-panoramas', false, 10485760, '{image/webp,image/jpeg}');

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

grant all on public.property_panoramas, public.panorama_doors to service_role;
grant select on public.property_panoramas, public.panorama_doors to anon, authenticated;

grant insert, update (name, start_yaw, sort_order), delete
on public.property_panoramas to authenticated;

select private.explain_suspension_on('public.property_panoramas');

grant insert, update (yaw, pitch), delete on public.panorama_doors to authenticated;

select private.explain_suspension_on('public.panorama_doors');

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

-- A browser asks for one change ("add this", "move that") and never sends a whole order, so two
-- people arranging one listing's pictures do not undo each other's work.

-- Holds the listing until the transaction ends, and names the table of its photos or panoramas.
create function private.lock_pictures(listing_id bigint, kind text)
returns regclass
language plpgsql
as $$
begin
  perform private.refuse_suspended_user();

  if not private.can_edit_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot edit this listing.';
  end if;

  perform from public.properties where id = listing_id for no key update;

  case kind
    when 'photo' then return 'public.property_photos';
    when 'panorama' then return 'public.property_panoramas';
    else raise sqlstate 'PT400' using message = 'A picture is a photo or a panorama.';
  end case;
end;
$$;

create function private.picture_ids(pictures regclass, listing_id bigint)
returns bigint[]
language plpgsql
as $$
declare
  ids bigint[];
begin
  execute format(
    'select array(select id from %s where property_id = $1 order by sort_order)', pictures
  )
  into ids
  using listing_id;
  return ids;
end;
$$;

create function private.number_pictures(pictures regclass, ids bigint[])
returns void
language plpgsql
as $$
begin
  execute format(
    'update %s set sort_order = array_position($1, id) - 1
    where id = any ($1) and sort_order <> array_position($1, id) - 1',
    pictures
  )
  using ids;
end;
$$;

-- Puts an uploaded picture last. Asked twice, as after a lost answer, it adds one.
create function public.add_listing_picture(
  listing_id bigint,
  kind text,
  small_path text,
  large_path text
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  pictures constant regclass := private.lock_pictures(listing_id, kind);
  ids constant bigint[] := private.picture_ids(pictures, listing_id);
  most constant integer := case kind when 'photo' then 40 else 12 end;
  is_added boolean;
begin
  if not (private.is_own_folder(small_path) and private.is_own_folder(large_path)) then
    raise sqlstate 'PT403' using message = 'You can add only pictures that you uploaded.';
  end if;

  execute format('select true from %s where property_id = $1 and full_path = $2', pictures)
  into is_added
  using listing_id, large_path;
  if is_added then
    return;
  end if;

  if cardinality(ids) >= most then
    raise sqlstate 'PT409' using message = format('A listing holds at most %s %ss.', most, kind);
  end if;

  -- Closes the gaps that removals left.
  perform private.number_pictures(pictures, ids);

  if kind = 'photo' then
    insert into public.property_photos (property_id, card_path, full_path, sort_order)
    values (listing_id, small_path, large_path, cardinality(ids));
  else
    insert into public.property_panoramas (property_id, name, preview_path, full_path, sort_order)
    values (listing_id, 'Room ' || cardinality(ids) + 1, small_path, large_path, cardinality(ids));
  end if;
end;
$$;

-- Place 0 is the cover, or the room where the tour starts.
create function public.move_listing_picture(
  listing_id bigint,
  kind text,
  picture_id bigint,
  place smallint
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  pictures constant regclass := private.lock_pictures(listing_id, kind);
  ids constant bigint[] := private.picture_ids(pictures, listing_id);
  others constant bigint[] := array_remove(ids, picture_id);
  ahead constant integer := greatest(place, 0);
begin
  if others = ids then
    raise sqlstate 'PT404' using message = format('That %s has been removed.', kind);
  end if;

  perform private.number_pictures(pictures, others[:ahead] || picture_id || others[ahead + 1:]);
end;
$$;

grant execute
on function public.add_listing_picture, public.move_listing_picture
to authenticated, service_role;

select private.declare_personal_data('public.property_photos', 'property_id');
select private.declare_personal_data('public.property_videos', 'property_id');
select private.declare_personal_data('public.property_panoramas', 'property_id');
select private.declare_personal_data('public.panorama_doors', 'from_panorama_id');
