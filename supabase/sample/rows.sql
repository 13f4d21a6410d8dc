-- Reads the temporary table "samples", which rows.ts fills.

-- These listers have no password, so no one can sign in as them.
insert into auth.users (id, email, raw_app_meta_data, raw_user_meta_data, created_at, updated_at)
select
  gen_random_uuid(),
  lister ->> 'signInEmail',
  '{"is_sample": true}',
  jsonb_build_object('full_name', lister -> 'name', 'role', 'landlord'),
  now(),
  now()
from samples
cross join jsonb_array_elements((content -> 'agents') || (content -> 'owners')) as lister
where not content -> 'accounts' @> jsonb_build_array(
  jsonb_build_object('email', lister -> 'signInEmail')
);

update public.user_roles
set role = account.role
from samples
cross join jsonb_to_recordset(content -> 'accounts') as account (email text, role text)
join auth.users using (email)
where user_id = users.id;

insert into private.release_rights (user_id, app)
select users.id, account.releases
from samples
cross join jsonb_to_recordset(content -> 'accounts') as account (email text, releases text)
join auth.users using (email)
where account.releases is not null;

create temporary table sample_agents on commit drop
as
select users.id as user_id, agent, ordinality
from samples
cross join jsonb_array_elements(content -> 'agents') with ordinality as listed (agent)
join auth.users on users.email = agent ->> 'signInEmail';

insert into public.agents (
  user_id, name, title, image_url, summary, experience, expertise, operating_areas, licence_number,
  consultation_fee, is_sample
)
select
  sample_agents.user_id, name, title, image_url, summary, experience, expertise, operating_areas,
  licence_number, consultation_fee, true
from sample_agents
cross join jsonb_populate_record(null::public.agents, agent)
order by ordinality;

insert into public.agent_contacts (agent_id, phone, whatsapp, email)
select private.agent_id_of(user_id), agent ->> 'phone', agent ->> 'phone', agent ->> 'email'
from sample_agents;

insert into public.agent_verifications (agent_id)
select private.agent_id_of(user_id)
from sample_agents
where (agent -> 'isVerified')::boolean;

create temporary table sample_listings on commit drop
as
select
  listing,
  users.id as account_id,
  places.id as area_id,
  (listing -> 'hoursListed')::integer * interval '1 hour' as age,
  ordinality
from samples
cross join jsonb_array_elements(content -> 'listings') with ordinality as listed (listing)
join auth.users on users.email = listing ->> 'ownerEmail'
join public.places on places.id = (private.find_place(listing #>> '{area,name}')).id;

insert into public.properties (
  owner_id, place_id, created_at, published_at, confirmed_at, is_sample, amenities, land_documents,
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, furnishing, price, price_type, price_period, vat_included, lease_term_months,
  advance_months, deposit, commission, viewing_fee, plot_width, plot_length, tenure,
  tenure_years_left, grantor, deposit_months, commission_months, commission_percent
)
select
  account_id,
  area_id,
  now() - age,
  case when status <> 'Draft' then now() - age end,
  case when status <> 'Draft' then now() - age / 5 end,
  true,
  coalesce(amenities, '{}'),
  coalesce(land_documents, '{}'),
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, furnishing, price, price_type, price_period, vat_included, lease_term_months,
  advance_months, deposit, commission, viewing_fee, plot_width, plot_length, tenure,
  tenure_years_left, grantor, deposit_months, commission_months, commission_percent
from sample_listings
cross join jsonb_populate_record(null::public.properties, listing -> 'columns')
order by ordinality;

create temporary table sample_parts on commit drop
as
select properties.id as listing_id, area_id, listing
from sample_listings
join public.properties
  on owner_id = account_id
  and reference = listing #>> '{columns,reference}';

insert into public.property_photos (property_id, card_path, full_path, alt, sort_order)
select listing_id, card_path, full_path, alt, sort_order
from sample_parts
cross join jsonb_populate_recordset(null::public.property_photos, listing -> 'photos');

insert into public.property_videos (property_id, url, title)
select listing_id, listing ->> 'videoUrl', 'A look through the rooms'
from sample_parts
where listing ->> 'videoUrl' is not null;

insert into public.property_contacts (property_id, name, phone, whatsapp, email)
select listing_id, name, phone, whatsapp, email
from sample_parts
cross join jsonb_populate_record(null::public.property_contacts, nullif(listing -> 'contact', 'null'))
where name is not null;

insert into public.property_positions (property_id, latitude, longitude, publish_exact)
select
  listing_id,
  latitude::numeric + (listing #> '{position,north}')::numeric,
  longitude::numeric + (listing #> '{position,east}')::numeric,
  (listing #> '{position,isExact}')::boolean
from sample_parts
join public.places on places.id = area_id
where listing ->> 'position' is not null;

insert into public.property_moderation (property_id, is_featured)
select listing_id, true
from sample_parts
where (listing -> 'isFeatured')::boolean;

insert into private.milestones (name)
values ('samples seeded');

analyze public.properties, public.property_photos, public.places, private.search_entries;
