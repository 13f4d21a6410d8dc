-- Filters that a listing either passes or does not. A new one is a row here and a line in
-- `facets_of`: the form, the chips and the address follow, and the vocabulary gives it words.
create table private.facets (
  parameter text,
  value text,
  label text not null,
  sort_order smallint not null,
  primary key (parameter, value)
);

alter table private.facets enable row level security;

insert into private.facets (parameter, value, label, sort_order)
values
  ('terms', 'no-viewing-fee', 'No viewing fee', 1),
  ('terms', 'no-commission', 'No commission', 2),
  ('terms', 'owner', 'Direct from the owner', 3),
  ('terms', 'verified-number', 'Verified number', 4),
  ('tenure', 'leasehold', 'Leasehold', 5),
  ('tenure', 'freehold', 'Freehold', 6),
  ('documents', 'title-certificate', 'Title certificate', 7),
  ('documents', 'indenture', 'Indenture', 8),
  ('documents', 'site-plan', 'Site plan', 9),
  ('documents', 'allocation-note', 'Allocation note', 10);

-- A fee that is not stated is not zero. A lister who does not say who they are is taken for the
-- owner, unless they are an agent or ask for a commission.
create function private.facets_of(listing public.properties)
returns text[]
language sql
stable
return array_remove(
  array[
    case when listing.viewing_fee = 0 then 'no-viewing-fee' end,
    case when coalesce(listing.commission, listing.commission_months, listing.commission_percent) = 0 then 'no-commission' end,
    case when coalesce(
      listing.is_from_owner,
      num_nonnulls(listing.agent_id, listing.agency_id) = 0
        and coalesce(listing.commission, listing.commission_months, listing.commission_percent, 0) = 0
    ) then 'owner' end,
    case when private.has_verified_number(listing) then 'verified-number' end,
    lower(listing.tenure)
  ] || array(select replace(lower(unnest(listing.land_documents)), ' ', '-')),
  null
);

-- The shape is Facet[]: those of the list, or all.
create function private.describe_facets(wanted text[])
returns jsonb
language plpgsql
stable
as $$
begin
  return to_jsonb(array(
    select jsonb_build_object('parameter', parameter, 'value', value, 'label', label)
    from private.facets
    where wanted is null or value = any (wanted)
    order by sort_order
  ));
end;
$$;

-- A new agent's profile changes nothing else in the index, and a lister may have thousands.
create function private.index_facets()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.search_entries
  set facets = private.facets_of(new)
  where property_id = new.id;
  return null;
end;
$$;

create trigger index_facets
after update on public.properties
for each row when (
  old.owner_id is distinct from new.owner_id
  or old.agent_id is distinct from new.agent_id
  or old.agency_id is distinct from new.agency_id
)
execute function private.index_facets();
