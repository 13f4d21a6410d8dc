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
  parsed constant private.search_filters := private.parse_search_filters(filters);
begin
  return (
    select jsonb_build_object(
      'searchedArea', case when parsed.west is not null then jsonb_build_object(
        'west', parsed.west, 'south', parsed.south, 'east', parsed.east, 'north', parsed.north
      ) end,
      'extent', case when count(latitude) > 0 then jsonb_build_object(
        'west', min(longitude), 'south', min(latitude),
        'east', max(longitude), 'north', max(latitude)
      ) end,
      'unplaced', count(*) - count(latitude)
    )
    from private.matching_entries(parsed)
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

  return to_jsonb(array(
    with cells as (
      select
        count(*) as count,
        min(property_id) as first_id,
        avg(latitude) as latitude,
        avg(longitude) as longitude,
        min(longitude) as west,
        min(latitude) as south,
        max(longitude) as east,
        max(latitude) as north
      from private.matching_entries(parsed)
      group by floor(latitude / cell), floor(longitude / cell)
    )
    select jsonb_build_object(
      'id', first_id,
      'count', count,
      'latitude', cells.latitude,
      'longitude', cells.longitude,
      'area', jsonb_build_object('west', west, 'south', south, 'east', east, 'north', north),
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

grant execute on function public.map_overview, public.map_markers to anon, authenticated;
