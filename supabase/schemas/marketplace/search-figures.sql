-- The words before or after a figure that make it one end of a range.
create view private.limit_phrases (sign, is_before, phrase)
with (security_invoker = true)
as
select sign, is_before, unnest(phrases::text[])
from (values
  ('>=', true, '{at least,atleast,min,min.,minimum,minimum of,from,starting from,starting at,between,btw,btn,>=,≥}'),
  ('>=', true, '{not less than,no less than,not fewer than,no fewer than,not below,not under}'),
  ('>=', true, '{nothing less than,nothing below,nothing under}'),
  ('>', true, '{more than,over,above,greater than,higher than,bigger than,larger than,>}'),
  ('<=', true, '{at most,atmost,max,max.,maximum,maximum of,up to,upto,<=,≤}'),
  ('<=', true, '{not more than,no more than,not above,not over,not exceeding,not exceed}'),
  ('<=', true, '{nothing more than,nothing above,nothing over,not higher than,not beyond}'),
  ('<', true, '{less than,lesser than,fewer than,under,below,lower than,cheaper than,smaller than,<}'),
  ('>=', false, '{or more,or above,or over,or higher,and more,and above,and over,and up,& above}'),
  ('>=', false, '{upward,upwards,and upwards,min,minimum,at least}'),
  ('<=', false, '{or less,or fewer,or below,or under,or lower,and less,and below,and under,& below}'),
  ('<=', false, '{downwards,max,maximum,at most}')
) as limits (sign, is_before, phrases);

-- Those words as a pattern with one group. Words that a figure follows belong to that figure.
create function private.limit_pattern(before boolean)
returns text
language sql
stable
return (
  select '(' || string_agg(replace(phrase, '.', '\.'), '|')
    || case when before then ')' else '|\+|plus)(?![a-z]|\s*(?:of )?(?:[0-9₵¢]|gh[₵¢sc]?\s*[0-9]))' end
  from private.limit_phrases
  where is_before = before
);

create function private.limit_sign(words text)
returns text
language sql
stable
return case
  when lower(words) in ('+', 'plus') then '>='
  else (select min(sign) from private.limit_phrases where phrase = lower(words))
end;

create function private.number_words()
returns text[]
language sql
immutable
return '{one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,'
  'sixteen,seventeen,eighteen,nineteen,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety}'::text[];

-- The value of "1,500", "GH₵ 1.2m" or "two hundred and fifty thousand". Other words add nothing.
create function private.number_in(typed text)
returns numeric
language plpgsql
immutable
as $$
declare
  total numeric := 0;
  part numeric := 0;
  weight numeric := 1;
  word text;
  place integer;
begin
  for word in
    select (regexp_matches(lower(typed), '[0-9](?:[0-9,. ]*[0-9])?|[a-z]+', 'g'))[1]
  loop
    place := array_position(private.number_words(), word);

    if ascii(word) <= ascii('9') then
      part := translate(word, ', ', '')::numeric;
    elsif place is not null then
      part := part + weight * case when place <= 20 then place else (place - 18) * 10 end;
    elsif word = 'a' and part = 0 then
      part := 1;
    elsif word = 'half' then
      part := part + 0.5;
    elsif word = 'point' then
      weight := 0.1;
    elsif word = 'hundred' then
      part := part * 100;
    elsif word ~ '^(k|thousand|m)' then
      total := total + part * case when starts_with(word, 'm') then 1e6 else 1e3 end;
      part := 0;
    end if;
  end loop;

  return trim_scale(total + part);
end;
$$;

-- Other ways to write a figure, rewritten as the readers expect them. PostgreSQL keeps only 32
-- compiled patterns, so a rule is tried only on text that is like its hint.
create function private.usual_figures(rest text)
returns text
language plpgsql
immutable
as $$
declare
  rule record;
begin
  for rule in
    select pattern, replacement
    from (values
      ('% then %', '\m(less|more|fewer|lower|higher|greater) then\M', '\1 than'),
      ('%grand%', '([0-9]) ?grand\M', '\1k'),
      ('%,%', '(?<![0-9,])([0-9]{1,3}),([0-9]{1,2} ?(?:k|m|mil|million)\M)', '\1.\2'),
      ('%.%', '(?<![^ ₵¢-])\.(?=[0-9])', '0.'),
      ('%.___.___%', '\m([0-9]{1,3})\.([0-9]{3})\.([0-9]{3})\M', '\1,\2,\3'),
      ('%._00%', '\m([1-9][0-9]{0,2})\.([0-9]00)(?![0-9]| ?(?:k|m|mil|million)\M)', '\1,\2'),
      ('% a half%', '([0-9]) and a half\M', '\1.5'),
      ('%hundred%', '([0-9]) hundred\M', '\100'),
      ('%quarter%', '\m(?:a )?quarter(?: of)?(?: a)? million\M', '250k'),
      ('%.5%bath%', '([0-9])\.5(?= ?bath)', '\1'),
      ('%single bed%', '\msingle(?= bed ?room\M)', '1'),
      ('%up%to%', '([0-9](?:k|m|00)|\mfrom [0-9.]+) up ?to\M', '\1 to')
    ) as rules (hint, pattern, replacement)
    where rest ilike hint
  loop
    rest := regexp_replace(rest, rule.pattern, rule.replacement, 'gi');
  end loop;

  return rest;
end;
$$;

-- Rewrites "half a million" as "0.5m", and "three hundred thousand" as "300k".
create function private.amounts_in_digits(rest text)
returns text
language plpgsql
immutable
as $$
declare
  small constant text := format('(?:%s)(?:[ -](?:%s))?\M',
    array_to_string(private.number_words(), '|'), array_to_string((private.number_words())[:9], '|'));
  hundreds constant text := format('(?:a\M|%1$s)(?: hundred(?:(?: and)? %1$s(?! hundred))?)?', small);
  pattern constant text := format(
    '\m(?:half(?: a)?|%1$s(?: and a half| point %2$s)?)'
      || '(?: million(?: %1$s thousand)?| thousand(?:(?: and)? (?!a )%1$s(?! hundred| thousand| million))?)?',
    hundreds, small
  );
  phrase text;
  amount numeric;
begin
  for phrase in select (regexp_matches(rest, pattern, 'gi'))[1] loop
    amount := private.number_in(phrase);
    continue when amount < 100;

    rest := overlay(rest placing case
      when amount >= 1e6 then trim_scale(amount / 1e6) || 'm'
      when amount >= 1e3 then trim_scale(amount / 1e3) || 'k'
      else amount::text
    end from strpos(rest, phrase) for length(phrase));
  end loop;

  return rest;
end;
$$;

-- The two ends of a range, the lower first. A short figure borrows the other's thousands or
-- millions where that makes sense: 300-500k, 800-1.2m and 300k-500, but not 500-2k.
create function private.price_range(first_amount text, last_amount text, out low numeric, out high numeric)
language plpgsql
immutable
as $$
declare
  has_unit constant text := '(?:k|m|thousand)';
  first_value numeric := private.number_in(first_amount);
  last_value numeric := private.number_in(last_amount);
  -- With a unit to share, the ends may be the wrong way round, as in 500-300k.
  leeway constant integer := case when last_amount ~* has_unit then 5 else 1 end;
begin
  if first_value < 1000 and first_amount !~* has_unit then
    first_value := coalesce(
      (select max(first_value * unit) from unnest('{1e3,1e6}'::numeric[]) as unit where first_value * unit <= last_value * leeway),
      first_value
    );
  elsif last_value < 1000 and last_amount !~* has_unit and first_amount ~* has_unit then
    last_value := coalesce(
      (select min(last_value * unit) from unnest('{1,1e3,1e6}'::numeric[]) as unit where last_value * unit * 10 >= first_value
        and (unit > 1 or last_value >= 100)),
      last_value
    );
  end if;

  low := least(first_value, last_value);
  high := greatest(first_value, last_value);
end;
$$;

-- Plain cedis, by the month for a yearly rent. A figure under 100 is unlikely to be a price.
create function private.price_parameter(cedis numeric, period text)
returns text
language sql
immutable
return case when cedis >= 100 and cedis < 1e10 then
  trim_scale(round(cedis / case when period ~* 'ye?a?r|annu|p\.?a' then 12 else 1 end, 2))::text
end;

-- "2 bedroom" means just two, and "2 baths" at least two.
create function private.read_rooms(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  figure constant text := '([0-9]{1,2}|' || array_to_string((private.number_words())[:12], '|') || ')';
  before constant text := '(?:' || private.limit_pattern(true) || '\s*)?';
  after constant text := '(?:\s*' || private.limit_pattern(false) || ')?';
  shape constant text := '(?<![[:alnum:].])(?<!comm(?:unity|\.)? )(?:exactly )?' || before || figure
    || '(?:(?:[\s-]*%1$s|(?:, ?[0-9])+)?(?:\s*(?:[-–—/&]|to|or|and)\s*|\s+(?=m[ai]|[<>]))' || before || figure || ')?'
    || after || '[\s-]*%1$s'
    -- "3 bedrooms plus boys' quarters" is three.
    || '(?:(?!\s+(?:\+|plus)\s*(?!(?:in|at|for|near|house|apartment|flat)s?\M)\w)' || after || ')?';
  noun_first constant text := '\m(%s):?\s*((?:(?:' || ltrim(private.limit_pattern(true), '(')
    || '\s*)?[0-9](?:\s*(?:[-–]|to|or|and)\s*[0-9]|\+)?)'
    || '(?![[:alnum:]]|[.,-][0-9]|\s*(?:k|m|mil|million|thousand)\M|\s*(?:bed|bath)[a-z]*\M(?!:?\s*[0-9]\M))';
  room record;
  parts text[];
  first_count integer;
  last_count integer;
  sign text;
  fewest integer;
  most integer;
begin
  reading := '{}';

  for room in
    select
      name,
      plural,
      format(shape, '(?:' || nouns || ')s?\M') as pattern,
      format(noun_first, name || '|' || plural) as reversed
    from (values
      ('Beds', 'bedrooms', '|b/r(?:oom)?|room', '{b,room}'),
      ('Baths', 'bathrooms', '', '{bath,bth,wash,toilet,wc}')
    ) as rooms (name, plural, more_nouns, hints)
    cross join lateral (
      select replace(string_agg(phrase, '|' order by phrase), ' ', '[ -]') || more_nouns
      from private.vocabulary
      where (parameter, value) = ('rooms', name)
    ) as known (nouns)
    where exists (select from unnest(hints::text[]) as hint where strpos(lower(rest), hint) > 0)
  loop
    -- "Bedrooms: 2-3" is "2-3 bedrooms".
    if rest ilike any (array['%' || room.name || '%', '%' || room.plural || '%']) and rest !~* room.pattern then
      rest := regexp_replace(rest, room.reversed, '\2 \1', 'i');
    end if;

    parts := regexp_match(rest, room.pattern, 'i');
    continue when parts is null;

    sign := private.limit_sign(coalesce(parts[1], parts[5], parts[6]));
    first_count := private.number_in(parts[2]) + case sign when '>' then 1 when '<' then -1 else 0 end;

    if parts[4] is not null then
      last_count := private.number_in(parts[4])
        + case private.limit_sign(parts[3]) when '>' then 1 when '<' then -1 else 0 end;
      fewest := least(first_count, last_count);
      most := greatest(first_count, last_count);
    else
      fewest := case when sign is null or sign like '>%' then first_count end;
      most := case when sign like '<%' or (sign is null and room.name = 'Beds') then greatest(first_count, 0) end;
    end if;

    reading := reading || jsonb_build_object('min' || room.name, concat(fewest), 'max' || room.name, concat(most));
    rest := regexp_replace(rest, room.pattern, ' ', 'i');
  end loop;
end;
$$;

create function private.read_prices(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  cedis constant text := '(?:gh ?[₵¢]|gh[sc]?\.?|[₵¢]|(?:gh(?:ana)? ?)?cedis?)';
  amount constant text := '((?:' || cedis || '\s*)?'
    || '(?:[0-9]{1,10}(?:,[0-9]{3}| 000)*(?:\.[0-9]{1,6})?|' || array_to_string((private.number_words())[:10], '|') || ')'
    || '(?:\s*(?:k|thousand|mn?|mill?|millions?))?(?:\s*' || cedis || ')?)';
  period constant text := '(\s*(?:(?:a |per |every |/ ?)(?:month|mo|mth|year|yr|annum)|monthly|yearly|annually|p[./]?m|p\.?a))?';
  label constant text := '(?:^|[\s,(])(?<!comm(?:unity|\.)? )'
    || '((?:(?:budget|priced?|range|ranging|cost|costing|within|around|about|approx(?:imately)?|roughly)(?: of| is| an?| my|:)?\s*)+)?';
  before constant text := '(?:' || private.limit_pattern(true) || ':?\s*)?';
  -- A figure that runs on, or that has another unit, is not in cedis.
  ending constant text := '(?: budget)?(?![[:alnum:]%]|[.,-][0-9])(?!\s*(?:km|m\M|sq|ft|feet|met|acre|(?:x|by|from)\M|away|×))';
  figures integer;
  parts text[];
  prices record;
  name text;
  price text;
begin
  reading := '{}';

  if rest ilike any ('{%hundred%,%thousand%,%million%}') then
    rest := private.amounts_in_digits(rest);
  end if;

  -- These patterns are slow to compile, so each is tried only on text with enough figures for it.
  select count(*) into figures
  from regexp_matches(lower(rest), '[0-9]+|' || array_to_string((private.number_words())[:10], '|'), 'g');
  if figures = 0 then
    return;
  end if;

  for parts in
    select regexp_matches(
      rest,
      '(' || label || before || amount || period || '(?:\s*(?:[-–—~&]|to|and|or)\s*|\s+(?=[a-z<>]+ ))'
        || before || amount || period || ending || ')',
      'gi'
    )
    where figures > 1
  loop
    -- In "Block 5 under 500k" the limit is the second figure's alone.
    continue when parts[3] is null and parts[6] is not null;
    select
      case low when 0 then '' else private.price_parameter(low, coalesce(parts[8], parts[5])) end as low,
      private.price_parameter(high, coalesce(parts[8], parts[5])) as high
    into prices
    from private.price_range(parts[4], parts[7]);
    continue when prices.low is null or prices.high is null;

    reading := jsonb_build_object('minPrice', prices.low, 'maxPrice', prices.high);
    rest := replace(rest, parts[1], ' ');
    return;
  end loop;

  for parts in
    select groups
    from regexp_matches(
      rest,
      '(' || label || before || amount || period || '(?:\s*' || private.limit_pattern(false) || ')?' || ending || ')',
      'gi'
    ) with ordinality as matches (groups, place)
    order by coalesce(groups[3], groups[6]) is null, place
  loop
    name := case when private.limit_sign(coalesce(parts[3], parts[6])) like '>%' then 'minPrice' else 'maxPrice' end;
    price := private.price_parameter(private.number_in(parts[4]), parts[5]);
    continue when price is null or reading ? name;

    -- A figure alone is a budget when it has thousands marked or is round, unless it ends a phone
    -- number, a plot's sides or a year.
    continue when coalesce(parts[2], parts[3], parts[5], parts[6]) is null
      and translate(parts[4], '0123456789,. ', '') = ''
      and split_part(rest, parts[1], 1) || ' ' || parts[4]
        !~* '(?<!(?:(?<!comm(?:unity|\.)? [0-9]?)[0-9]|×|\m(?:x|by|in))) (?:[1-9][0-9]{0,2}(?:[, ][0-9]{3})+|[1-9][0-9]{0,5}[05]0)$';

    reading := reading || jsonb_build_object(name, price);
    rest := overlay(rest placing ' ' from strpos(rest, parts[1]) for length(parts[1]));
  end loop;

  if (reading ->> 'minPrice')::numeric > (reading ->> 'maxPrice')::numeric then
    reading := jsonb_build_object('minPrice', reading -> 'maxPrice', 'maxPrice', reading -> 'minPrice');
  end if;
end;
$$;

-- The one foreign currency that the text names, with the pattern of its marks.
create function private.currency_in(words text)
returns table (code text, marks text)
language sql
immutable
as $$
  select min(code), min(marks)
  from (values
    ('USD', '(?<![a-z])(?:usd? ?\$|usd|(?:us )?dollars?)(?![a-z])|\$'),
    ('GBP', '(?<![a-z])(?:gbp|pounds?)(?![a-z])|£'),
    ('EUR', '(?<![a-z])(?:eur|euros?)(?![a-z])|€')
  ) as currencies (code, marks)
  where words ~* marks
  having count(*) = 1;
$$;

-- Prices in any one currency. One that is by the month or the year is a rent.
create function private.read_budget(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  period constant text := '(a |per |every |/ ?)(month|mo|mth|year|yr|annum)\M|monthly|yearly';
  currency record;
  step record;
begin
  reading := '{}';
  select * into currency from private.currency_in(rest);
  select * into step
  from private.read_prices(coalesce(regexp_replace(rest, currency.marks, '₵', 'gi'), rest));

  if step.reading <> '{}' and (currency.code is not null or rest !~ '[$£€]') then
    reading := step.reading || jsonb_strip_nulls(jsonb_build_object(
      'currency', currency.code,
      'type', case when rest ~* period and step.rest !~* period then 'rent' end
    ));
    rest := step.rest;
  end if;
end;
$$;

-- "1 year advance" is the most that the seeker would pay ahead.
create function private.read_advance(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  span constant text := '(?:(?:max|up to|at most|under) )?(\d{1,2}|an?|one|two|three|six)[ -]?(month|mth|year|yr)s?[''’]?s?';
  parts constant text[] := coalesce(
    regexp_match(rest, '((?<![\w.])' || span || '(?: rent| of)? adv(?:ance)?\M(?: payment)?)', 'i'),
    regexp_match(rest, '(\madv(?:ance)?:?(?: of)? ' || span || '\M)', 'i'),
    -- A span by itself is one too, unless it may be a lease or an age.
    case when rest !~* 'lease|land|plot|old|left' then regexp_match(rest, '((?<![\w./]|per )(?=\d)' || span || '\M)', 'i') end
  );
begin
  reading := jsonb_strip_nulls(jsonb_build_object(
    'maxAdvance', (nullif(private.number_in(replace(parts[2], 'an', 'a')), 0) * case when parts[3] ilike 'y%' then 12 else 1 end)::text
  ));
  rest := coalesce(replace(rest, parts[1], ' '), rest);
end;
$$;
