-- A browser asks for one change ("add this", "move that") and never sends a whole order, so two
-- people arranging one listing's pictures do not undo each other's work.

-- Holds the listing until the transaction ends, and names the table of its photos or panoramas.
create function private.lock_pictures(listing_id bigint, kind text)
returns regclass
language plpgsql
as $$
begin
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

grant execute on function public.add_listing_picture, public.move_listing_picture to authenticated;
