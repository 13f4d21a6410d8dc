-- What a map is drawn from: every match, a property once, or in a large catalogue a sample, when over 5,000 match.
create function private.mapped_entries(filters private.search_filters)
returns table (property_id bigint, latitude float8, longitude float8, is_pinned boolean, weight real)
language sql
stable
as $$
  with found as materialized (
    select property_id, latitude, longitude, is_pinned, lot, offer_group from private.matching_entries(filters)
  )
  select property_id, latitude, longitude, is_pinned, private.weight(lot, filters.sample)
  from found
  where property_id not in (
    select unnest(private.repeats_among(filters, array(select property_id from found where offer_group is not null)))
    where filters.sample is null
  );
$$;

create function private.map_sample(filters private.search_filters)
returns real
language sql
stable
return (select 3000.0 / estimate from private.estimate_matches(filters) as estimate where estimate > 5000);

-- Where a search's map opens: on the area that was searched, or else around all of its matches.
create function public.map_overview(filters jsonb default '{}')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  parsed private.search_filters := private.parse_search_filters(filters);
begin
  parsed.sample := private.map_sample(parsed);
  return (
    select jsonb_build_object(
      'searchedArea', case when parsed.west is not null then jsonb_build_object(
        'west', parsed.west, 'south', parsed.south, 'east', parsed.east, 'north', parsed.north
      ) end,
      'extent', case when bool_or(is_pinned) then jsonb_build_object(
        'west', min(longitude) filter (where is_pinned), 'south', min(latitude) filter (where is_pinned),
        'east', max(longitude) filter (where is_pinned), 'north', max(latitude) filter (where is_pinned)
      ) end,
      'unplaced', coalesce(sum(weight) filter (where not is_pinned), 0)::integer,
      'isEstimate', parsed.sample is not null
    )
    from private.mapped_entries(parsed)
  );
end;
$$;

-- In degrees: 64 pixels at this zoom, doubled until at most twenty span the area. The grid is the
-- world's and not the screen's, so a cluster stays as it is while the map is moved.
create function private.map_cell_size(zoom integer, span double precision)
returns double precision
language sql
immutable
return 90 / 2 ^ least(
  greatest(zoom, 0),
  floor(ln(20 * 90 / greatest(span, 0.001)) / ln(2))
);

-- One marker for each cell that holds a match. `area` is west,south,east,north.
create function public.map_markers(filters jsonb, area text, zoom integer)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  parsed private.search_filters := private.parse_search_filters(filters);
  shown record;
  cell double precision;
begin
  select * into shown
  from private.parse_bounds(area);

  if not found then
    return '[]';
  end if;

  cell := private.map_cell_size(zoom, greatest(shown.east - shown.west, shown.north - shown.south));
  parsed.west := greatest(parsed.west, shown.west);
  parsed.south := greatest(parsed.south, shown.south);
  parsed.east := least(parsed.east, shown.east);
  parsed.north := least(parsed.north, shown.north);
  parsed.sample := private.map_sample(parsed);

  return to_jsonb(array(
    with cells as (
      select
        sum(weight) as count,
        parsed.sample is not null and sum(weight) > 1 as is_estimate,
        min(property_id) as first_id,
        avg(latitude) as latitude,
        avg(longitude) as longitude,
        min(longitude) as west,
        min(latitude) as south,
        max(longitude) as east,
        max(latitude) as north
      from private.mapped_entries(parsed)
      group by floor(latitude / cell), floor(longitude / cell)
    )
    select jsonb_build_object(
      'id', first_id,
      'count', count::integer,
      'isEstimate', is_estimate,
      'latitude', cells.latitude,
      'longitude', cells.longitude,
      -- Listings outside the sample may lie anywhere in the cell.
      'area', case
        when is_estimate then jsonb_build_object(
          'west', floor(west / cell) * cell, 'south', floor(south / cell) * cell,
          'east', floor(west / cell + 1) * cell, 'north', floor(south / cell + 1) * cell
        )
        else jsonb_build_object('west', west, 'south', south, 'east', east, 'north', north)
      end,
      'listing', (
        select jsonb_build_object('title', title, 'price', price, 'pricePeriod', price_period)
        from public.properties
        where id = first_id
          and count = 1
      )
    )
    from cells
    order by first_id
  ));
end;
$$;

grant execute
on function public.map_overview, public.map_markers
to anon, authenticated, service_role;
