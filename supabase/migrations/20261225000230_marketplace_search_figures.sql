-- Each reader takes what it understands out of a search's text. `reading` is that part as the
-- parameters of a query, and `rest` is the text without it.

create function private.count_in_words(typed text)
returns text
language sql
immutable
return coalesce(
  array_position('{one,two,three,four,five,six,seven,eight,nine,ten}', lower(typed))::text,
  typed
);

-- "2 bedroom" means just two, and "2 baths" at least two.
create function private.read_rooms(inout rest text, out reading jsonb)
language plpgsql
immutable
as $$
declare
  figure constant text := '([0-9]{1,2}|one|two|three|four|five|six|seven|eight|nine|ten)';
  shape constant text := '(?<![[:alnum:].])(?:(at least|min|minimum|from)\s+|(up to|max|maximum|at most)\s+)?'
    || figure || '(?:\s*(?:-|–|to|or)\s*' || figure || ')?(\s*\+|\s+or more)?[\s-]*(?:%s)s?\M(\+|\s+or more)?';
  beds constant text := format(shape, 'bed ?room(?:ed)?|bed|bdrm|bedrm|bdr|br|bd');
  baths constant text := format(shape, 'bath ?room|bath|washroom');
  parts text[] := regexp_match(rest, beds, 'i');
begin
  reading := '{}';

  if parts is not null then
    reading := jsonb_build_object(
      'minBeds', case when parts[2] is null then private.count_in_words(parts[3]) else '' end,
      'maxBeds', case
        when coalesce(parts[4], parts[2]) is null and coalesce(parts[1], parts[5], parts[6]) is not null then ''
        else private.count_in_words(coalesce(parts[4], parts[3]))
      end
    );
    rest := regexp_replace(rest, beds, ' ', 'i');
  end if;

  parts := regexp_match(rest, baths, 'i');

  if parts is not null and parts[2] is null then
    reading := reading || jsonb_build_object('minBaths', private.count_in_words(parts[3]));
    rest := regexp_replace(rest, baths, ' ', 'i');
  end if;
end;
$$;

-- Plain cedis, by the month for a yearly rent. A figure under 100 is unlikely to be a price.
create function private.price_in_words(amount text, period text)
returns text
language sql
immutable
as $$
  select trim_scale(round(pesewas / case when period ~* 'year|annum' then 1200.0 else 100.0 end, 2))::text
  from private.parse_cedis(amount) as pesewas
  where pesewas >= 1e4
    and pesewas < 1e12;
$$;

create function private.read_prices(inout rest text, out reading jsonb)
language plpgsql
immutable
as $$
declare
  amount constant text := '((?:gh[₵¢sc]|[₵¢])?\s*[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?'
    || '(?:\s*(?:k|thousand|m|mil|million))?(?:\s*(?:gh[₵¢sc]|cedis?))?)';
  -- A figure that runs on, or that has another unit, is not in cedis.
  ending constant text := '(\s*(?:a |per |/ ?)(?:month|year|annum)|\s+(?:monthly|yearly))?(?![[:alnum:]%]|[.,-][0-9])'
    || '(?!\s*(?:km|m\M|sq|ft|feet|met|acre|(?:x|by|from|gbp|eur)\M|away|dollar|usd|pound|euro|[$£€×]))';
  -- A figure with thousands marked, a round one, or one with a period is money too, unless it ends
  -- a phone number, a plot's sides or a year, or follows another currency.
  bare_budget constant text := '(?<!(?:[0-9$£€×]|\m(?:x|by|in|usd|gbp|eur))\s)'
    || '(?=[1-9][0-9]{0,2},[0-9]{3}|[1-9][0-9]{1,5}00\M|[0-9]+\s*(?:a |per |/ ?)?(?:month|year|annum))';
  rule record;
  parts text[];
  prices text[];
begin
  reading := '{}';

  for rule in
    select names, '(?:^|\s)' || wording || ending as pattern
    from (values
      ('{minPrice,maxPrice}'::text[], '(?:(?:between|from)\s*)?' || amount || '\s*(?:-|–|to|and)\s*' || amount),
      ('{maxPrice}', '(?:under|below|less than|not more than|up to|max|maximum|at most|budget(?: of)?|<)\s*' || amount),
      ('{minPrice}', '(?:over|above|more than|from|min|minimum|at least|>)\s*' || amount),
      -- An amount on its own is a budget, when it is plainly money.
      ('{maxPrice}', '(?=gh[₵¢sc]|[₵¢]|[0-9.,]+\s*(?:k|m|mil|million|gh[sc]|cedis?)\M)' || amount),
      ('{maxPrice}', bare_budget || amount)
    ) as rules (names, wording)
  loop
    parts := regexp_match(rest, rule.pattern, 'i');
    continue when parts is null or reading ?| rule.names;

    prices := array(
      select private.price_in_words(figure, parts[cardinality(parts)])
      from unnest(trim_array(parts, 1)) as figure
    );
    continue when array_position(prices, null) is not null;

    reading := reading || jsonb_object(rule.names, prices);
    rest := regexp_replace(rest, rule.pattern, ' ', 'i');
  end loop;
end;
$$;
