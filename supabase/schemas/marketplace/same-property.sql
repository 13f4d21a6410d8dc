-- Which of a block's units a listing says that it is: "Flat 3B", "second floor".
create function private.unit_marks(listing public.properties, pattern text)
returns text[]
language sql
stable
return nullif(
  array(
    select coalesce(array_position('{first,second,third,fourth,fifth,sixth}', mark[1])::text, mark[1])
    -- Only a capital tells "Flat A" from "a flat a mile away".
    from regexp_replace(concat_ws(' ', listing.title, listing.description), ' ([A-H])\M', ' 0\1', 'g') as words
    cross join regexp_matches(private.fold(words), pattern, 'g') as mark
  ),
  '{}'
);

-- A flat, room, shop or office: one of many behind the same front.
create function private.is_unit(listing public.properties)
returns boolean
language sql
stable
return listing.category <> 'Land'
  and (private.find_property_types(listing.category, listing.subcategory, listing.title) && '{house,warehouse}') is not true;

-- Only a fact that both state can differ.
create function private.are_different_properties(one public.properties, other public.properties)
returns boolean
language sql
stable
return (
  (one.listing_type = 'For Sale') <> (other.listing_type = 'For Sale')
  or one.category <> other.category
  or one.bedrooms <> other.bedrooms
  or one.bathrooms <> other.bathrooms
  or coalesce(private.land_area(one), one.area)::numeric / coalesce(private.land_area(other), other.area) not between 0.9 and 1.11
  or not private.find_property_types(one.category, one.subcategory, one.title)
    && private.find_property_types(other.category, other.subcategory, other.title)
  or exists (
    select
    from unnest(array[
      '\m(?:flat|apt|apartment|unit|suite|shop|room|plot|house) (?:no |number )?([a-z]?\d{1,3}[a-z]?)\M'
        || '(?! (?:bed|bath|min|km|sq|x\M|by\M|rent|sale|let\M|year|month|\d))',
      '\mblock 0?([a-z]|\d{1,2})\M',
      case when private.is_unit(one) then '\m(up|down)stairs\M' end,
      case when private.is_unit(one) then
        '\m(ground|top|first|second|third|fourth|fifth|sixth|\d{1,2})(?:st|nd|rd|th)? floor\M'
      end
    ]) as pattern
    where not private.unit_marks(one, pattern) && private.unit_marks(other, pattern)
  )
) is true;

-- Zero when one is only known to be in the town or region that holds the other. Null when unknown.
create function private.kilometres_apart(one public.properties, other public.properties)
returns double precision
language sql
stable
return (
  select coalesce(
    private.kilometres_between(here.north, here.east, there.north, there.east),
    case
      when own.id in (theirs.id, theirs.city_id, theirs.region_id) or theirs.id in (own.city_id, own.region_id) then 0
      when own.region_id <> theirs.region_id then 100
      else private.kilometres_between(own.latitude, own.longitude, theirs.latitude, theirs.longitude)
    end
  )
  from private.search_place_id(one) as own_id
  cross join private.search_place_id(other) as their_id
  cross join private.position_of(one, own_id) as here
  cross join private.position_of(other, their_id) as there
  left join public.places as own on own.id = own_id
  left join public.places as theirs on theirs.id = their_id
);

-- Of the first's price over the second's. Null between a rent and a sale.
create function private.price_ratio(one public.properties, other public.properties)
returns numeric
language sql
immutable
return case when (one.listing_type = 'For Sale') = (other.listing_type = 'For Sale') then
  private.like_for_like_price(one)::numeric / nullif(private.like_for_like_price(other), 0)
end;

-- How many of a listing's photos the other has too, and how many it has in all. One that its lister
-- also uses for another unit shows the block, and counts for neither.
create function private.photo_overlap(one public.properties, other public.properties)
returns table (shared bigint, total bigint)
language sql
stable
as $$
  select
    count(*) filter (where exists (
      select from private.shared_photos where photo_id = own.photo_id and other_id = other.id
    )),
    count(*)
  from private.photo_hashes as own
  where property_id = one.id
    and hashes is distinct from '{}'
    and not exists (
      select
      from private.shared_photos
      join public.properties on id = other_id
      where photo_id = own.photo_id
        and (owner_id, listing_type) = (one.owner_id, one.listing_type)
        and status in ('Available', 'Under Offer')
        -- A house that was posted twice is no other unit.
        and (private.is_unit(one) or private.are_different_properties(one, properties) or exists (
          select
          from private.photo_hashes as theirs
          where theirs.property_id = properties.id
            and not exists (select from private.shared_photos where photo_id = theirs.photo_id and other_id = one.id)
        ))
    );
$$;

-- It would rather miss a match than make a wrong one. Units of one block share their outside and
-- their facts, so they need nearly all their photos in common.
create function private.is_same_property(one public.properties, other public.properties)
returns boolean
language sql
stable
return one.owner_id <> other.owner_id and (
  select case
    when shared = 0 or shared <= fewest * case when is_unit then 0.74 else 0.5 end then false
    when private.are_different_properties(one, other) then false
    when private.price_ratio(one, other) not between 0.6 and 1 / 0.6 then false
    when not coalesce(private.kilometres_apart(one, other) <= 4, shared > 2) then false
    else shared > 1
      or (most = 1 and not is_unit)
      or private.shared_words(
        private.distinct_words(one.description, '...'), private.distinct_words(other.description, '...')
      ) >= 0.6
  end is true
  from (
    select
      least(own.shared, theirs.shared) as shared,
      least(own.total, theirs.total) as fewest,
      greatest(own.total, theirs.total) as most,
      private.is_unit(one) or private.is_unit(other) as is_unit
    from private.photo_overlap(one, other) as own, private.photo_overlap(other, one) as theirs
  ) as overlap
);

-- Reports the one of the two that came by the photos later, or that is far cheaper. Each pair is
-- reported once.
create function private.report_reused_photos(one public.properties, other public.properties)
returns void
language plpgsql
as $$
declare
  ratio constant numeric := private.price_ratio(one, other);
  kilometres constant integer := private.kilometres_apart(one, other);
  is_elsewhere constant boolean := (kilometres > 6) is true;
  is_suspect constant boolean := case
    when is_elsewhere then (
      select min(photo_id) > min(other_photo_id)
      from private.shared_photos
      where (property_id, other_id) = (one.id, other.id)
    )
    else ratio < 1
  end;
  suspect constant public.properties := case when is_suspect then one else other end;
  source constant public.properties := case when is_suspect then other else one end;
begin
  -- A lister may reprice their own, and put one logo on them all.
  if one.owner_id = other.owner_id and not (is_elsewhere and (
    select count(distinct photo_id) * 2 > (select count(*) from private.photo_hashes where property_id = suspect.id)
    from private.shared_photos
    where (property_id, other_id) = (suspect.id, source.id)
  )) then
    return;
  end if;

  if suspect.status in ('Available', 'Under Offer') and (
    is_elsewhere
    -- A smaller flat in the same block is cheaper, and no fraud.
    or (ratio not between 0.6 and 1 / 0.6 and not (private.is_unit(one) and private.are_different_properties(one, other)))
  ) then
    insert into public.reports (request_key, property_id, reason, is_automatic, details)
    values (
      md5('photos ' || suspect.id || ' ' || source.id)::uuid, suspect.id, 'scam', true,
      format(
        'It has photos of listing %s, “%s”, which is offered %s.',
        source.id,
        private.one_line(source.title),
        case
          when is_elsewhere then 'in ' || (private.listing_card(source) ->> 'location')
          else 'at ' || private.price_phrase(source.price, source.price_period)
        end
      )
    )
    on conflict do nothing;
  end if;
end;
$$;

-- Takes a listing out of a property that it no longer matches, and into one that it does.
create function private.match_listing(listing_id bigint)
returns void
language plpgsql
as $$
declare
  listing public.properties;
  other public.properties;
begin
  if not exists (select from private.shared_photos where property_id = listing_id)
    and not exists (select from private.offers where property_id = listing_id)
  then
    return;
  end if;

  perform pg_advisory_xact_lock(hashtext('offers'));
  select * into listing from public.properties where id = listing_id;

  delete from private.offers as own
  where property_id = listing_id
    and not exists (
      select
      from private.offers
      join public.properties on id = property_id
      where group_id = own.group_id
        and id <> listing_id
        and case
          when own.is_confirmed then (listing_type = 'For Sale') = (listing.listing_type = 'For Sale')
          else private.is_same_property(listing, properties)
        end
    );

  for other in
    select *
    from public.properties
    where id in (select other_id from private.shared_photos where property_id = listing_id limit 400)
      and published_at is not null
      and listing.published_at is not null
    order by id
    limit 20
  loop
    perform private.report_reused_photos(listing, other);

    if private.is_same_property(listing, other) and not exists (
      select
      from public.properties as own, public.properties as theirs
      where own.id = any (private.offer_ids(listing_id))
        and theirs.id = any (private.offer_ids(other.id))
        and (
          own.id = theirs.id
          or private.are_different_properties(own, theirs)
          or exists (select from private.separations where (property_id, other_id) in ((own.id, theirs.id), (theirs.id, own.id)))
        )
    ) then
      perform private.join_offers(listing_id, other.id);
    end if;
  end loop;
end;
$$;

create function private.match_changed_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.match_listing(case tg_op when 'DELETE' then (to_jsonb(old) ->> 'property_id')::bigint else new.id end);
  return null;
end;
$$;

create trigger match_changed_listing
after update of
  status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, area,
  plot_width, plot_length, plot_size, place_id, location, latitude, price, price_period, dollar_price
on public.properties
for each row when (new.published_at is not null)
execute function private.match_changed_listing();

create trigger match_changed_listing
after delete on public.property_photos
for each row when (pg_trigger_depth() = 0)
execute function private.match_changed_listing();
