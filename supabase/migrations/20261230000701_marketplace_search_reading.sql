-- The folded phrases that stand for a parameter of the query.
create or replace view private.filter_phrases (parameter, value, phrase)
with (security_invoker = true)
as
select parameter, value, unnest(phrases::text[])
from (values
  ('type', 'buy', '{for sale,sale,buy,buying,selling,purchase}'),
  ('type', 'rent', '{for rent,rent,rental,rentals,renting,to let,for hire}'),
  ('type', 'rent', '{rent or lease,lease or rent,rent lease,lease rent,rent or for lease,for lease or rent}'),
  ('type', 'lease', '{for lease,lease}'),
  ('type', '', '{sale or rent,rent or sale,buy or rent,rent or buy,for sale or rent,for rent or sale}'),
  ('type', '', '{for sale or for rent,for rent or for sale}'),
  -- Anywhere else a store is a room of a house.
  ('type', 'rent', '{store for rent,stores for rent,store to let}'),
  ('propertyType', 'shop', '{store for rent,stores for rent,store to let,shop space,retail space}'),
  ('propertyType', 'warehouse', '{warehouse space}'),
  ('furnishing', 'furnished', '{furnished,fully furnished}'),
  ('furnishing', 'semi-furnished', '{semi furnished,partly furnished}'),
  ('furnishing', 'unfurnished', '{unfurnished,not furnished}'),
  ('sort', 'price-asc', '{cheap,cheapest,affordable}')
) as fixed (parameter, value, phrases)
union all
select 'propertyType', slug, spelling || ending
from private.property_types
cross join unnest(spellings) as spelling
cross join unnest('{"",s}'::text[]) as ending;

-- Reads "within 3 km of Osu" and "close to Osu" as "near Osu", when a place does follow.
create function private.read_phrases_and_distance(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  nearness constant text := '\m(?:(?:within |under |less than |up to )?([0-9]{1,3}(?:\.[0-9])?) ?(?:kms?|kilomet(?:re|er)s?)'
    || '(?: radius)? (?:of|from|around|to)|close to|next to|near to|not far from)\M';
  parts text[];
  step record;
begin
  parts := regexp_match(rest, nearness, 'i');

  if parts is not null then
    select * into step from private.read_phrases(regexp_replace(rest, nearness, 'near', 'i'));

    if step.reading ? 'near' then
      rest := step.rest;
      reading := step.reading || jsonb_strip_nulls(jsonb_build_object('radius', parts[1]));
      return;
    end if;
  end if;

  select * into rest, reading from private.read_phrases(rest);
end;
$$;

-- Rooms go first, so that "from 2 bedrooms" is never a price.
create or replace function private.read_filters(inout rest text, out reading jsonb)
language plpgsql
stable
as $$
declare
  step record;
begin
  reading := '{}';

  if rest ~* '[0-9]|bed|bath|room|hundred|thousand|million' then
    select * into step from private.read_rooms(private.usual_figures(rest));
    reading := step.reading;
    select * into step from private.read_prices(step.rest);
    reading := reading || step.reading;
    rest := step.rest;
  end if;

  select * into step from private.read_phrases_and_distance(rest);
  reading := reading || step.reading;
  rest := step.rest;

  -- A place takes the place of any other area.
  if reading ? 'location' then
    reading := '{"near": "", "radius": "", "bounds": ""}' || reading;
  end if;

  -- Land is a type of its own, unless the words also name a deal, as in "land for sale".
  if reading ->> 'propertyType' = 'land' and not reading ? 'type' then
    reading := reading || '{"type": "land", "propertyType": ""}';
  end if;
end;
$$;

-- Typed text as the query that means the same: "land kumasi walled" gives type=land,
-- location=kumasi and search=walled. Empty when the text names no filter. Quoted words stay text.
create or replace function private.read_search(typed text)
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

  -- "Properties in Ghana" names no filter, and asks for everything.
  if step.reading = '{}' and (words <> '' or step.rest !~* '\m(propert(y|ies)|homes?|ghana)\M') then
    return '{}';
  end if;

  if not step.reading ? 'propertyType' and string_to_array(private.fold(step.rest), ' ') && '{home,homes}' then
    step.reading := step.reading || '{"propertyType": "home"}';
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
