-- Perceptual hashes of a photo: the whole of it, then crops. The site server makes them, so that no
-- lister can choose their own. They are null until then, and empty for a picture with no detail.
create table private.photo_hashes (
  photo_id bigint primary key references public.property_photos on delete cascade,
  property_id bigint not null references public.properties on delete cascade,
  hashes bit(144)[],
  -- The steadiest bits of each hash, by which a copy finds it.
  keys integer[],
  -- Its average red and blue, less its green. The hashes see no colour.
  tint point
);

create index on private.photo_hashes (property_id);
create index on private.photo_hashes (photo_id) where hashes is null;
create index on private.photo_hashes using gin (keys) with (fastupdate = off);

-- Two listings' photos that are one picture, stored both ways round.
create table private.shared_photos (
  photo_id bigint references private.photo_hashes on delete cascade,
  other_photo_id bigint references private.photo_hashes on delete cascade,
  property_id bigint not null references public.properties on delete cascade,
  other_id bigint not null,
  primary key (photo_id, other_photo_id)
);

create index on private.shared_photos (other_photo_id);
create index on private.shared_photos (property_id, other_id);

alter table private.photo_hashes enable row level security;
alter table private.shared_photos enable row level security;

-- Samples share their illustrations.
create function private.queue_photo()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.photo_hashes (photo_id, property_id)
  select new.id, id from public.properties where id = new.property_id and not is_sample;
  return null;
end;
$$;

create trigger queue_photo
after insert on public.property_photos
for each row execute function private.queue_photo();

-- The newest first, so that a backlog keeps no lister waiting.
create function public.unhashed_photos()
returns jsonb
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select jsonb_build_object('id', id, 'bucket', 'listing-photos', 'path', card_path)
  from (select photo_id from private.photo_hashes where hashes is null order by photo_id desc limit 5) as waiting
  join public.property_photos on id = photo_id
));

-- Either may be a crop of the other. Unrelated pictures differ in about 72 bits, and seldom in under 40.
-- Two rooms of one plan can come closer, and their paint tells them apart.
create function private.is_same_picture(one private.photo_hashes, other private.photo_hashes)
returns boolean
language sql
immutable
return (one.tint <-> other.tint > 16) is not true and (
  exists (select from unnest(one.hashes) as hash where bit_count(hash # other.hashes[1]) <= 34)
  or exists (select from unnest(other.hashes) as hash where bit_count(hash # one.hashes[1]) <= 34)
);

-- `probes` are the keys that a copy may have. However large the catalogue, it compares 200 photos
-- that have one of them, and the photos of 20 listings.
create function public.record_photo_hashes(photo bigint, hashes text[], keys integer[], probes integer[], tint integer[])
returns void
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
as $$
declare
  own private.photo_hashes;
begin
  update private.photo_hashes
  set
    hashes = record_photo_hashes.hashes::bit(144)[],
    keys = record_photo_hashes.keys,
    tint = point(record_photo_hashes.tint[1], record_photo_hashes.tint[2])
  where photo_id = photo
  returning * into own;

  with candidates as materialized (
    select property_id, stored from private.photo_hashes as stored where stored.keys && probes limit 200
  ),
  listings as (
    select property_id from candidates where private.is_same_picture(own, stored)
    union
    select other_id from private.shared_photos where property_id = own.property_id
    except
    select own.property_id
    limit 20
  ),
  pairs as materialized (
    select mine.photo_id, theirs.photo_id as other_photo_id, mine.property_id, theirs.property_id as other_id
    from listings
    join private.photo_hashes as theirs using (property_id)
    join private.photo_hashes as mine on mine.property_id = own.property_id
    where case
      -- Its other photos were compared with this listing's when the two were first linked.
      when mine.photo_id = photo or not exists (
        select from private.shared_photos where (property_id, other_id) = (own.property_id, listings.property_id)
      ) then private.is_same_picture(mine, theirs)
    end
  )
  insert into private.shared_photos
  select * from pairs
  union all
  select other_photo_id, photo_id, other_id, property_id from pairs
  on conflict do nothing;

  perform private.match_listing(own.property_id);
end;
$$;

grant execute on function public.unhashed_photos, public.record_photo_hashes to service_role;

select private.declare_personal_data('private.photo_hashes', 'property_id', withheld => 'An index of the photos');
select private.declare_personal_data('private.shared_photos', 'property_id', withheld => 'An index of the photos');
