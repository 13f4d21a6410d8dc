-- Shorthand, as the index and a search both spell it.
create function private.usual_words(words text)
returns text
language sql
immutable
return regexp_replace(words, '\m(s ?/ ?c|s\.c|self[ -]?con(t(ain(ed|er)?)?)?)\M', 'self-contained', 'gi');

-- Whether a word that is so many slips from another may still be a mistyping of it.
create function private.is_mistyping(typed text, word text, slips integer)
returns boolean
language sql
immutable
return slips <= case when length(typed) < 7 then 1 else 2 end
  -- Two letters swapped count as two slips, but are one mistake.
  or (slips = 2 and typed in (
    select overlay(word placing reverse(substr(word, letter, 2)) from letter)
    from generate_series(1, length(word) - 1) as letter
  ));

-- The indexed words nearest to one that no listing has: those it begins, or a slip or two away.
create function private.likely_words(typed text)
returns setof text
language sql
stable
as $$
  with candidates as (
    select
      word,
      case
        when starts_with(word, typed) then 1
        else extensions.levenshtein_less_equal(word, typed, 2)
      end as slips
    from private.search_words
    where word <> typed
      and (
        word between left(typed, 1) and left(typed, 1) || '~'
        or substr(word, 2) = substr(typed, 2)
      )
  ),
  plausible as (
    select word, slips
    from candidates
    where slips <= 2
      and private.is_mistyping(typed, word, slips)
  )
  select word
  from plausible
  where slips = (select min(slips) from plausible)
  order by length(word), word
  limit 8;
$$;

-- Takes one folded word. A word that some listing has is taken as meant.
create function private.word_query(typed text)
returns tsquery
language plpgsql
stable
-- A common word is in one of the first rows, and a rare one is quick to look up.
set plan_cache_mode = force_custom_plan
as $$
declare
  word_match tsquery := plainto_tsquery('english', typed);
  likely text;
begin
  if typed !~ '^[a-z]{3,30}$' then
    return word_match;
  end if;

  -- The word list answers "no" at once, but keeps the words of listings that are gone.
  if exists (select from private.search_words where word = typed) then
    if exists (select from private.search_entries where document @@ word_match) then
      return word_match;
    end if;
  end if;

  for likely in select * from private.likely_words(typed) loop
    word_match := word_match || plainto_tsquery('english', likely);
  end loop;

  return word_match;
end;
$$;

-- Praise, and what seekers say of themselves. Few listings use any one of these, and all could.
create function private.only_ranks(word text)
returns boolean
language sql
immutable
return word = any ('{
  amazing, asap, available, beautiful, best, big, clean, comfortable, cosy, cozy, decent, elegant,
  exclusive, executive, family, fine, good, great, huge, ideal, immediately, large, lovely, luxurious,
  luxury, modern, neat, nice, perfect, please, pls, prime, quality, quiet, reasonable, safe, serene,
  simple, small, spacious, standard, stunning, suitable, urgent, urgently
}');

-- A listing must match all_words, and ranks by how prominently it has any_word. Both are empty, and
-- match nothing, when the text has no word to search for.
create function private.text_queries(search text, out all_words tsquery, out any_word tsquery, out each_word tsquery[])
language plpgsql
stable
set client_min_messages = warning
as $$
declare
  word_match tsquery;
  is_needed boolean;
begin
  all_words := '';
  any_word := '';
  each_word := '{}';

  for word_match, is_needed in
    select private.word_query(word), search ~ '["“”]' or not private.only_ranks(word)
    from unnest((string_to_array(private.fold(private.usual_words(search)), ' '))[:20]) as word
    where to_tsvector('english', word) <> ''
  loop
    if is_needed then
      all_words := all_words && word_match;
    end if;
    any_word := any_word || word_match;
    each_word := each_word || array[word_match];
  end loop;
end;
$$;

-- The place whose name is in quoted words, so that "East Legon" puts East Legon ahead of East Legon Hills.
create function private.place_named_in(search text)
returns integer
language sql
stable
as $$
  select (place).id from private.places_meant(private.address_words(search)) limit 1;
$$;

-- A document has the words of its place and title a second time, with ^ before them, because its
-- index does not know a word's weight.
create function private.with_headline(document tsvector)
returns tsvector
language sql
immutable
return document || array_to_tsvector(array(select '^' || unnest(tsvector_to_array(ts_filter(document, '{a,b}')))));

create function private.in_headline(words tsquery)
returns tsquery
language sql
immutable
return regexp_replace(words::text, '''([^'']+)''', '''^\1''', 'g')::tsquery;
