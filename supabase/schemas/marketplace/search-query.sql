-- Empties the query's prices where the words contradict them: "under 2000" outranks an earlier
-- minimum of 5,000, and any earlier price in another currency.
create function private.overruled_limits(query jsonb, reading jsonb)
returns jsonb
language sql
immutable
return case
  when not reading ?| '{minPrice,maxPrice}' then '{}'::jsonb
  when coalesce(upper(query ->> 'currency'), '') <> coalesce(reading ->> 'currency', '')
    then '{"minPrice": "", "maxPrice": "", "maxCash": "", "currency": ""}'
  when private.parse_cedis((query || reading) ->> 'minPrice') > private.parse_cedis((query || reading) ->> 'maxPrice')
    then '{"minPrice": "", "maxPrice": ""}'
  else '{}'
end;

-- The reference of a listing on the market, when the text is one. A figure alone is a budget and a
-- word alone is a word, so they need "ref" before them.
create function private.reference_in(typed text)
returns text
language sql
stable
return (
  select reference
  from regexp_replace(private.fold(typed), '^ref(erence)? (no |number )?', '') as bare
  join private.search_entries on reference = replace(bare, ' ', '')
  where bare <> private.fold(typed) or (bare ~ '[a-z]' and bare ~ '[0-9]' and bare !~ '^[0-9]+ ?(k|m|b[dre]\w*)$')
  limit 1
);

create function private.has_match(filters private.search_filters, words tsquery)
returns boolean
language plpgsql
stable
set plan_cache_mode = force_custom_plan
set enable_seqscan = off
as $$
begin
  filters.all_words := words;
  if (private.sample_matches(filters, 1)).ids <> '{}' then
    return true;
  end if;

  return exists (select from private.matching_entries(filters));
end;
$$;

-- When no listing is all that was typed, any of the words will do, and failing that none, so long
-- as something else was asked for. Quoted words are meant as they stand.
create function private.loosened(filters private.search_filters, query jsonb)
returns private.search_filters
language plpgsql
stable
as $$
declare
  typed_alone constant private.search_filters := private.parse_parameters(filters.reading);
  asks_for_more constant boolean := exists (
    select from jsonb_each_text(query - '{search,page,sort,view}'::text[]) where value <> ''
  );
begin
  if numnode(filters.all_words) = 0 and numnode(filters.any_word) > 0 then
    filters.all_words := case when not asks_for_more then filters.any_word end;
    return filters;
  elsif filters.typed ~ '["“”]'
    or (not asks_for_more and filters.all_words = filters.any_word)
    or private.has_match(typed_alone, filters.all_words)
  then
    return filters;
  end if;

  if filters.all_words <> filters.any_word and private.has_match(typed_alone, filters.any_word) then
    filters.all_words := filters.any_word;
    filters.is_loose := true;
  elsif asks_for_more then
    filters.all_words := null;
    filters.is_loose := true;
  end if;

  return filters;
end;
$$;

-- The one reader of the search page's query.
create function private.parse_search_filters(query jsonb)
returns private.search_filters
language plpgsql
stable
as $$
declare
  typed constant text := nullif(left(trim(regexp_replace(query ->> 'search', '\s+', ' ', 'g')), 200), '');
  reference constant text := case when typed is not null then private.reference_in(typed) end;
  reading jsonb := '{}';
  filters private.search_filters;
begin
  -- A filter that the words name wins over the same one in the query, as the later choice.
  if typed is not null and reference is null then
    reading := private.read_search(typed);
    reading := private.overruled_limits(query, reading) || reading;
    query := query || reading;
  end if;

  filters := private.parse_parameters(query);
  filters.typed := typed;
  filters.reading := reading;
  filters.reference := reference;
  filters.search := nullif(coalesce(reading ->> 'search', typed), '');

  if filters.search is not null and reference is null then
    select all_words, any_word, each_word into filters.all_words, filters.any_word, filters.each_word
    from private.text_queries(filters.search);

    if typed ~ '["“”]' and filters.sort = 'relevance' then
      filters.named_place_id := private.place_named_in(filters.search);
    end if;

    filters := private.loosened(filters, query);
  end if;

  return filters;
end;
$$;
