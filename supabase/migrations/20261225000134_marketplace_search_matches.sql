create function private.squared_length(x float8, y float8, z float8)
returns double precision
language sql
immutable
return x * x + y * y + z * z;

-- Plain SQL with no settings of its own, so that the planner inlines it, drops the unused filters
-- and picks an index for the rest. Callers set plan_cache_mode to get a plan for each search.
create function private.matching_entries(filters private.search_filters)
returns setof private.search_entries
language sql
stable
as $$
  select *
  from private.search_entries
  where (filters.all_words is null or document @@ filters.all_words)
    and case filters.type
      when 'buy' then listing_type = 'For Sale'
      when 'rent' then listing_type = 'For Rent'
      when 'lease' then listing_type = 'For Lease'
      when 'land' then category = 'Land'
      else true
    end
    and case filters.place_kind
      when 'neighbourhood' then place_id = filters.place_id
      when 'city' then city_id = filters.place_id
      when 'region' then region_id = filters.place_id
      else true
    end
    and (filters.min_price is null or comparison_price >= filters.min_price)
    and (filters.max_price is null or comparison_price <= filters.max_price)
    and (filters.max_cash is null or cash_to_move_in <= filters.max_cash)
    and (filters.property_type is null or property_types @> array[filters.property_type])
    and (filters.min_beds is null or bedrooms >= filters.min_beds)
    and (filters.max_beds is null or bedrooms <= filters.max_beds)
    and (filters.min_baths is null or bathrooms >= filters.min_baths)
    and (filters.furnishing is null or furnishing = filters.furnishing)
    and (filters.radius is null or (
      -- For the index: in and around Ghana, no degree is shorter than 100 km.
      latitude between filters.latitude - filters.radius / 100 and filters.latitude + filters.radius / 100
      and longitude between filters.longitude - filters.radius / 100 and filters.longitude + filters.radius / 100
      -- The straight line under an arc as long as the radius.
      and private.squared_length(x - filters.x, y - filters.y, z - filters.z)
        <= (2 * 6371000 * sin(filters.radius / 2 / 6371)) ^ 2
    ))
    and (filters.amenity_ids is null or amenity_ids @> filters.amenity_ids)
    -- Not a column of the index, which a new agent profile would have to rebuild.
    and (filters.agent_id is null or property_id = any (array(
      select id from public.properties where agent_id = filters.agent_id
    )))
    and (filters.west is null or longitude between filters.west and filters.east)
    and (filters.south is null or latitude between filters.south and filters.north);
$$;

create function private.count_matches(filters private.search_filters)
returns integer
language plpgsql
stable
set plan_cache_mode = force_custom_plan
-- Named here so that the change below ends with the call.
set enable_seqscan = on
as $$
begin
  -- For a common word the planner would search every listing's text, which is slower than the index.
  if filters.all_words is not null then
    perform set_config('enable_seqscan', 'off', true);
  end if;

  return (select count(*) from private.matching_entries(filters));
end;
$$;

-- The id ends every order, so that no listing repeats or goes missing between pages.
create function private.matching_ids(filters private.search_filters, take integer, skip integer)
returns bigint[]
language plpgsql
stable
set plan_cache_mode = force_custom_plan
as $$
begin
  return array(
    select property_id
    from private.matching_entries(filters)
    order by
      case filters.sort when 'price-asc' then comparison_price end asc nulls last,
      case filters.sort when 'price-desc' then comparison_price end desc nulls last,
      case filters.sort when 'cash-asc' then cash_to_move_in end asc nulls last,
      case filters.sort
        when 'distance' then private.squared_length(x - filters.x, y - filters.y, z - filters.z)
      end asc nulls last,
      case filters.sort
        when 'relevance' then (filters.named_place_id in (place_id, city_id)) is true
      end desc,
      case filters.sort
        when 'relevance' then ts_rank('{0.02, 0.1, 0.3, 1}', document, filters.any_word)
      end desc,
      published_at desc,
      property_id desc
    limit take
    offset skip
  );
end;
$$;

-- The same, with two shortcuts for searches that match many listings.
create function private.page_of_ids(filters private.search_filters, total integer, take integer, skip integer)
returns bigint[]
language plpgsql
stable
as $$
declare
  nearer private.search_filters := filters;
  kilometres double precision;
  ids bigint[];
begin
  -- Words that so many listings share hardly tell them apart, and ranking reads every one.
  if filters.sort = 'relevance' and total > 10000 then
    filters.sort := 'newest';
  end if;

  -- A smaller circle that fills the page gives the same page, from far fewer rows.
  if filters.sort = 'distance' and total > 1000 then
    foreach kilometres in array '{1,4,16}'::float8[] loop
      exit when kilometres >= filters.radius;
      nearer.radius := kilometres;
      ids := private.matching_ids(nearer, take, skip);

      if cardinality(ids) = take then
        return ids;
      end if;
    end loop;
  end if;

  return private.matching_ids(filters, take, skip);
end;
$$;
