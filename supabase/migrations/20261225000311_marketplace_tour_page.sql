-- The shape is TourRoom. The caller decides who may see the listing.
create function private.tour_rooms(listing_id bigint)
returns jsonb
language sql
stable
as $$
  select to_jsonb(array(
    select jsonb_build_object(
      'id', room.id,
      'name', room.name,
      'previewUrl', private.storage_url('listing-panoramas', room.preview_path),
      'fullUrl', private.storage_url('listing-panoramas', room.full_path),
      'startYaw', room.start_yaw,
      'doors', to_jsonb(array(
        select jsonb_build_object('to', to_panorama_id, 'yaw', yaw, 'pitch', pitch)
        from public.panorama_doors
        where property_id = listing_id
          and from_panorama_id = room.id
        order by yaw, id
      ))
    )
    from public.property_panoramas as room
    where room.property_id = listing_id
    order by room.sort_order
  ));
$$;

-- Of the same category: the same deal with a tour, then the same deal nearby, then any deal.
create function private.similar_tour_ids(listing public.properties)
returns bigint[]
language sql
stable
as $$
  with alike as not materialized (
    select *
    from private.search_entries
    where category = listing.category
      and property_id <> listing.id
  )
  select private.four_from_rings(
    array(
      select property_id
      from alike
      where listing_type = listing.listing_type
        and property_id in (select property_id from public.property_panoramas)
      order by published_at desc
      limit 4
    ),
    private.similar_listing_ids(listing),
    array(select property_id from alike order by published_at desc limit 4)
  );
$$;

-- The listing's own page decides what the id means, and who may see it.
create function public.tour_page(listing_id text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  page constant jsonb := public.listing_page(listing_id);
  listing public.properties;
begin
  select * into listing
  from public.properties
  where id = (page #>> '{data,id}')::bigint;

  if not found then
    return page;
  end if;

  return page || jsonb_build_object(
    'title', 'Virtual tour: ' || listing.title,
    'data', (page -> 'data') || jsonb_build_object(
      'rooms', private.tour_rooms(listing.id),
      'similar', private.listing_cards(private.similar_tour_ids(listing))
    )
  );
end;
$$;

grant execute on function public.tour_page to anon, authenticated;
