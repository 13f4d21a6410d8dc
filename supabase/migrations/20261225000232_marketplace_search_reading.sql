-- Rooms go first, so that "from 2 bedrooms" is never a price.
create function private.read_filters(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  step record;
begin
  reading := '{}';

  if rest ~* '[0-9]|bed|bath|washroom' then
    select * into step from private.read_rooms(rest);
    reading := step.reading;
    select * into step from private.read_prices(step.rest);
    reading := reading || step.reading;
    rest := step.rest;
  end if;

  select * into step from private.read_phrases(rest);
  reading := reading || step.reading;
  rest := step.rest;

  -- Land is a type of its own, unless the words also name a deal, as in "land for sale".
  if reading ->> 'propertyType' = 'land' and not reading ? 'type' then
    reading := reading || '{"type": "land", "propertyType": ""}';
  end if;
end;
$$;

-- Drops the words that only joined the filters together, such as "in" and "looking for".
create function private.meaningful_words(rest text)
returns text
language sql
stable
return array_to_string(
  array(
    select word
    from string_to_table(rest, ' ') as word
    where to_tsvector('english', private.fold(word)) <> ''
      and private.fold(word) <> all (
        '{property,properties,home,homes,ghana,near,around,looking,want,need,find}'
      )
  ),
  ' '
);

-- Typed text as the query that means the same: "land kumasi walled" gives type=land,
-- location=kumasi and search=walled. Empty when the text names no filter. Quoted words stay text.
create function private.read_search(typed text)
returns jsonb
language plpgsql
stable
as $$
declare
  quotation constant text := '["“”][^"“”]*["“”]';
  step record;
  words text;
begin
  select * into step from private.read_filters(regexp_replace(typed, quotation, ' ', 'g'));

  words := translate(private.meaningful_words(step.rest), '"“”', '');

  -- "Homes in Ghana" names no filter, and asks for everything.
  if step.reading = '{}' and (words <> '' or step.rest !~* '\m(propert(y|ies)|homes?|ghana)\M') then
    return '{}';
  end if;

  -- What is left must stay text when it becomes the whole search, as "office" in "house with office".
  if words <> '' then
    if (private.read_filters(words)).reading <> '{}' then
      words := '"' || words || '"';
    end if;
  end if;

  return step.reading || jsonb_build_object('search', array_to_string(
    array_remove(words || array(select (regexp_matches(typed, quotation, 'g'))[1]), ''),
    ' '
  ));
end;
$$;
