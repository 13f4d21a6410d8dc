-- The first size of land in the text, as it was `typed` and as the `plot` parameter has it, with
-- the square feet that it stands for and those that would do. A plot is taken for 70 by 100 feet,
-- loosely, because plots differ.
create function private.plot_in(words text)
returns table (typed text, value text, area numeric, smallest numeric, largest numeric)
language plpgsql
immutable
as $$
declare
  parts text[] := regexp_match(
    words, '(\m([1-9]\d{1,3}) ?(?:ft|feet|'')? ?(?:[x×*]|by) ?([1-9]\d{1,3})(?: ?(?:sq ?ft|ft|feet|''))?)(?!\w| ?m\M)', 'i'
  );
  count numeric;
  unit text;
begin
  if parts is not null then
    area := parts[2]::numeric * parts[3]::numeric;
    return query select parts[1], parts[2] || 'x' || parts[3], area, area * 0.9, area * 1.1;
    return;
  end if;

  parts := regexp_match(
    words,
    '((?<![\w.,/])(?<!comm(?:unity|\.)? )(half|1/2|quarter|one|two|three|four|five|six|ten|\d{1,3}(?:\.\d{1,2})?)'
      || '(\+)?(?: of)?(?: an?)?[ -]?(plot|acre)s?\M)',
    'i'
  );
  count := case lower(parts[2]) when '1/2' then 0.5 when 'quarter' then 0.25 else private.number_in(parts[2]) end;

  if count > 0 then
    unit := lower(parts[4]);
    area := count * case unit when 'plot' then 7000 else 43560 end;
    return query select
      parts[1],
      concat(
        case count when 0.5 then 'half' else count::text end, parts[3], ' ', unit,
        case when count > 1 or parts[3] = '+' then 's' end
      ),
      area,
      area * case unit when 'plot' then 0.7 else 0.8 end,
      case when parts[3] is null then area * case unit when 'plot' then 1.45 else 1.2 end end;
  end if;
end;
$$;

-- In square feet, for filters and for the price of a plot. It is never shown.
create function private.land_area(listing public.properties)
returns integer
language sql
immutable
return case when listing.category = 'Land' then coalesce(
  listing.plot_width * listing.plot_length,
  listing.area,
  (select round(area)::integer from private.plot_in(concat_ws(', ', listing.plot_size, listing.title)))
) end;
