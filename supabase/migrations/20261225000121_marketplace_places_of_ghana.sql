-- Positions © OpenStreetMap contributors, under the Open Database Licence:
-- https://www.openstreetmap.org/copyright

insert into public.places (kind, name, slug)
select 'region', name, replace(private.fold(name), ' ', '-') || '-region'
from unnest(array[
  'Ahafo', 'Ashanti', 'Bono', 'Bono East', 'Central', 'Eastern', 'Greater Accra', 'North East',
  'Northern', 'Oti', 'Savannah', 'Upper East', 'Upper West', 'Volta', 'Western', 'Western North'
]) as name;

insert into public.places (kind, name, slug, region_id)
select 'city', city.name, replace(private.fold(city.name), ' ', '-'), region.id
from (values
  ('Accra', 'Greater Accra'),
  ('Tema', 'Greater Accra'),
  ('Kumasi', 'Ashanti'),
  ('Takoradi', 'Western'),
  ('Cape Coast', 'Central'),
  ('Tamale', 'Northern')
) as city (name, region)
join public.places as region on region.name = city.region;

insert into public.places (kind, name, slug, region_id, city_id, latitude, longitude, spellings)
select
  'neighbourhood',
  area.name,
  replace(private.fold(area.name), ' ', '-'),
  city.region_id,
  city.id,
  area.latitude,
  area.longitude,
  area.spellings::text[]
from (values
  ('Accra', 'East Legon', 5.639, -0.162, '{}'),
  ('Accra', 'Airport Residential Area', 5.613, -0.183, '{Airport Residential}'),
  ('Accra', 'Cantonments', 5.584, -0.169, '{Cantonment}'),
  ('Accra', 'Labone', 5.570, -0.172, '{}'),
  ('Accra', 'Osu', 5.561, -0.182, '{}'),
  ('Accra', 'Dzorwulu', 5.613, -0.199, '{}'),
  ('Accra', 'Roman Ridge', 5.605, -0.197, '{}'),
  ('Accra', 'Spintex', 5.629, -0.090, '{Spintex Road}'),
  ('Accra', 'Adjiringanor', 5.650, -0.137, '{Adjiriganor}'),
  ('Accra', 'Ashaley Botwe', 5.686, -0.137, '{Ashale Botwe}'),
  ('Accra', 'Madina', 5.686, -0.168, '{}'),
  ('Accra', 'Adentan', 5.704, -0.169, '{Adenta}'),
  ('Accra', 'Achimota', 5.624, -0.228, '{}'),
  ('Accra', 'Dome', 5.655, -0.233, '{}'),
  ('Accra', 'Kwabenya', 5.674, -0.249, '{}'),
  ('Accra', 'Dansoman', 5.547, -0.266, '{}'),
  ('Accra', 'Tesano', 5.603, -0.230, '{}'),
  ('Accra', 'Lapaz', 5.607, -0.249, '{La Paz}'),
  ('Accra', 'Teshie', 5.582, -0.114, '{}'),
  ('Accra', 'Nungua', 5.601, -0.070, '{}'),
  ('Accra', 'Weija', 5.579, -0.331, '{}'),
  ('Accra', 'Pokuase', 5.689, -0.283, '{}'),
  ('Accra', 'Amasaman', 5.703, -0.299, '{}'),
  ('Accra', 'Oyibi', 5.814, -0.121, '{}'),
  ('Accra', 'Kasoa', 5.533, -0.437, '{}'),
  ('Tema', 'Community 1', 5.645, 0.000, '{Comm 1}'),
  ('Tema', 'Community 11', 5.664, -0.031, '{Comm 11}'),
  ('Tema', 'Community 25', 5.737, 0.037, '{Comm 25}'),
  ('Tema', 'Ashaiman', 5.694, -0.030, '{}'),
  ('Tema', 'Dawhenya', 5.768, 0.068, '{}'),
  ('Tema', 'Prampram', 5.715, 0.106, '{}'),
  ('Kumasi', 'Adum', 6.694, -1.623, '{}'),
  ('Kumasi', 'Nhyiaeso', 6.681, -1.623, '{}'),
  ('Kumasi', 'Danyame', 6.683, -1.633, '{}'),
  ('Kumasi', 'Asokwa', 6.686, -1.606, '{}'),
  ('Kumasi', 'Bantama', 6.705, -1.635, '{}'),
  ('Kumasi', 'Ayeduase', 6.675, -1.557, '{}'),
  ('Kumasi', 'Patasi', 6.680, -1.643, '{Patase}'),
  ('Kumasi', 'Ejisu', 6.716, -1.501, '{}'),
  ('Takoradi', 'Chapel Hill', 4.889, -1.755, '{}'),
  ('Takoradi', 'Windy Ridge', 4.909, -1.760, '{}'),
  ('Takoradi', 'Tanokrom', 4.911, -1.767, '{}'),
  ('Takoradi', 'Apowa', 4.895, -1.818, '{}'),
  ('Takoradi', 'Sekondi', 4.937, -1.713, '{}'),
  ('Cape Coast', 'Pedu', 5.128, -1.277, '{}'),
  ('Cape Coast', 'Adisadel', 5.116, -1.266, '{}'),
  ('Cape Coast', 'Ola', 5.107, -1.272, '{}'),
  ('Cape Coast', 'Apewosika', 5.106, -1.288, '{}'),
  ('Tamale', 'Vittin Estate', 9.387, -0.815, '{}'),
  ('Tamale', 'Kanvili', 9.458, -0.845, '{}'),
  ('Tamale', 'Dungu', 9.377, -0.878, '{}'),
  ('Tamale', 'Norrip Village', 9.455, -0.848, '{}')
) as area (city, name, latitude, longitude, spellings)
join public.places as city on city.name = area.city;

-- Kasoa is marketed as Accra, but lies over the regional border.
update public.places
set region_id = (select id from public.places where slug = 'central-region')
where slug = 'kasoa';

-- A city sits in the middle of its neighbourhoods.
update public.places as city
set (latitude, longitude) = (
  select round(avg(latitude)::numeric, 3), round(avg(longitude)::numeric, 3)
  from public.places
  where city_id = city.id
)
where kind = 'city';
