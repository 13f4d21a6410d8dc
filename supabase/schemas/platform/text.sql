-- Lower-case words without accents or punctuation, so that text compares as people type it.
create function private.fold(phrase text)
returns text
language sql
stable
return trim(regexp_replace(
  lower(extensions.unaccent('extensions.unaccent', translate(phrase, 'ƐɛƆɔŊŋ', 'eeoonn'))),
  '[^[:alnum:]]+', ' ', 'g'
));

create function private.one_line(phrase text)
returns text
language sql
immutable
return trim(regexp_replace(phrase, '[\s[:cntrl:]\u0085\u2028\u2029]+', ' ', 'g'));

-- "GH₵1,234.50", as the pages write it: pesewas show only when there are some.
create function private.format_money(pesewas bigint)
returns text
language sql
immutable
return case when pesewas < 0 then '-' else '' end
  || 'GH₵'
  || regexp_replace((abs(pesewas) / 100)::text, '(\d)(?=(\d{3})+$)', '\1,', 'g')
  || case
    when pesewas % 100 = 0 then ''
    else '.' || lpad((abs(pesewas) % 100)::text, 2, '0')
  end;

-- Whether the text holds each word of the search, or a part of a longer word that is.
create function private.holds_words(words text, search text)
returns boolean
language sql
stable
return coalesce(search, '') = '' or not exists (
  select
  from private.fold(words) as folded
  cross join string_to_table(private.fold(search), ' ') as wanted
  where strpos(coalesce(folded, ''), wanted) = 0
);

-- Gives the words without the space around them, or refuses them as the form would.
create function private.checked_words(words text, label text, most integer)
returns text
language plpgsql
immutable
as $$
declare
  trimmed constant text := regexp_replace(coalesce(words, ''), '^\s+|\s+$', '', 'g');
begin
  if trimmed = '' then
    raise check_violation using message = label || ' cannot be empty';
  elsif char_length(trimmed) > most then
    raise check_violation
    using message = format('%s must be at most %s characters', label, to_char(most, 'FM9,999'));
  end if;
  return trimmed;
end;
$$;

create function private.trimmed_or_null(words text)
returns text
language sql
immutable
return nullif(regexp_replace(words, '^\s+|\s+$', '', 'g'), '');

-- Marks every line as somebody's words, so that none can pass for the site's.
create function private.quoted_for_mail(words text)
returns text
language sql
immutable
return '> ' || regexp_replace(words, '\r\n|[\n\r\v\f\u0085\u2028\u2029]', E'\n> ', 'g');

-- One page of a list: `figures` has its total, page and pageCount, and the rest are its limit and
-- offset. A page past the end gives the last, because a list can shrink under its reader.
create function private.paging(total bigint, wanted integer, page_size integer)
returns table (figures jsonb, size integer, skipped integer)
language sql
immutable
as $$
  select
    jsonb_build_object('total', total, 'page', page, 'pageCount', page_count),
    page_size,
    (page - 1) * page_size
  from greatest(ceil(total::numeric / page_size)::integer, 1) as page_count
  cross join least(greatest(wanted, 1), page_count) as page;
$$;

-- A function that runs with its caller's rights reaches it from a `return` body, whose names are
-- looked up when it is created.
grant execute on function private.paging to authenticated, service_role;

-- Up to twelve, from the same source as a random UUID.
create function private.random_digits(total integer)
returns text
language sql
return right(repeat('0', 12) || ('x' || right(gen_random_uuid()::text, 12))::bit(48)::bigint::text, total);
