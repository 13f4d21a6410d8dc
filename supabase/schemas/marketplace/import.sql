-- How a spreadsheet row without a reference is recognised when it comes again. It is kept apart
-- from the public listing, because it is derived from the exact pin.
create table public.property_imports (
  property_id bigint primary key references public.properties on delete cascade,
  owner_id uuid not null default auth.uid() references auth.users on delete cascade,
  fingerprint text not null check (char_length(fingerprint) between 1 and 40),
  unique (owner_id, fingerprint)
);

create index on public.property_imports (fingerprint);

alter table public.property_imports enable row level security;

grant all on public.property_imports to service_role;

grant select, insert (property_id, fingerprint), update (fingerprint)
on public.property_imports to authenticated;

select private.explain_suspension_on('public.property_imports');

create policy "Owners read their listings' fingerprints"
on public.property_imports for select to authenticated
using (private.owns_listing(property_id));

create policy "Listers fingerprint their own listings"
on public.property_imports for insert to authenticated
with check (owner_id = (select auth.uid()) and private.can_edit_listing(property_id));

-- Why a row is not to be written: 'missing', 'edited', or 'stored' when a batch is sent again because
-- its answer was lost. It locks the row's listing.
create function private.import_obstacle(item jsonb, owned_agency bigint)
returns text
language plpgsql
as $$
declare
  stored public.properties;
  pin public.property_positions;
  contact public.property_contacts;
begin
  if not item ? 'id' then
    return case
      when exists (select from public.properties where owner_id = auth.uid() and reference = item #>> '{columns,reference}')
        or exists (select from public.properties where agency_id = owned_agency and reference = item #>> '{columns,reference}')
        or exists (select from public.property_imports where fingerprint = item ->> 'fingerprint')
      then 'stored'
    end;
  end if;

  select * into stored
  from public.properties
  where id = (item ->> 'id')::bigint
    and (owner_id = auth.uid() or agency_id = owned_agency)
  for update;

  if not found then
    return 'missing';
  elsif (stored.version <> (item ->> 'version')::integer) is not true then
    return null;
  end if;

  -- The newer version may be this very change.
  select * into pin from public.property_positions where property_id = stored.id;
  select * into contact from public.property_contacts where property_id = stored.id;

  return case
    when to_jsonb(stored) <> to_jsonb(stored) || (item -> 'columns')
      or not to_jsonb(pin) @> coalesce(item -> 'position', '{}')
      or not to_jsonb(contact) @> coalesce(item -> 'contact', '{}')
      or stored.owner_id <> (item ->> 'agent')::uuid
      or item -> 'notes' <> public.editable_listing(stored.id) #> '{fields,notes}'
    then 'edited'
    else 'stored'
  end;
exception when data_exception then
  return 'invalid';
end;
$$;

-- Writes all of the rows or none, and gives the reason for none. It runs as the caller, so an import
-- can do nothing that the lister could not do by hand.
create function private.import_rows(items jsonb[])
returns text
language plpgsql
as $$
declare
  changes jsonb;
begin
  if coalesce(cardinality(items), 0) = 0 then
    return null;
  end if;

  -- A new listing is a draft until it has its pin, so that it is indexed for search once.
  with listed as (
    select item, turn, case when not item ? 'id' then count(*) filter (where not item ? 'id') over (order by turn) end as draft
    from unnest(items) with ordinality as items (item, turn)
  ),
  made as (
    insert into public.properties (title)
    select item #>> '{columns,title}' from listed where draft is not null order by turn
    returning id
  )
  select jsonb_object_agg(
    coalesce(id, (item ->> 'id')::bigint),
    (item -> 'columns') || (item - '{columns,status}'::text[])
  )
  into changes
  from listed
  left join (select id, row_number() over (order by id) as draft from made) as drafts using (draft);

  if (select count(*) from jsonb_object_keys(changes)) < cardinality(items) or changes @? '$.* ? (@ == null)' then
    raise data_exception;
  end if;

  insert into public.property_imports (property_id, fingerprint)
  select key::bigint, value ->> 'fingerprint' from jsonb_each(changes) where value ? 'fingerprint'
  on conflict (property_id) do update
  set fingerprint = excluded.fingerprint;

  perform public.assign_listings(array_agg(key::bigint), (value ->> 'agent')::uuid)
  from jsonb_each(changes)
  where value ? 'agent'
  group by value ->> 'agent';

  perform public.write_listings(changes);
  return null;
exception
  when integrity_constraint_violation or data_exception or sqlstate 'PT400' or sqlstate 'PT404' or sqlstate 'PT409' then
    return 'invalid';
  when sqlstate 'PT422' then
    return 'unverified';
end;
$$;

create function private.begin_import(row_count integer, is_lister boolean)
returns void
language plpgsql
as $$
begin
  if not is_lister then
    raise sqlstate 'PT403' using message = coalesce(
      public.suspension_notice(), 'Only an active landlord account can import listings.'
    );
  end if;

  if row_count > 100 then
    raise sqlstate 'PT413' using message = 'Send at most 100 listings at a time.';
  end if;

  -- Two tabs that import one file take turns, so the second finds what the first wrote.
  perform pg_advisory_xact_lock(hashtext('import'), hashtext(auth.uid()::text));
end;
$$;

-- For each row in turn: null once it is stored, or else 'missing', 'edited', 'unverified' or 'invalid'.
create function public.import_listings(listings jsonb)
returns jsonb
language sql
begin atomic
  select private.begin_import(jsonb_array_length(listings), private.is_lister());

  with batch as materialized (
    select item, turn, private.import_obstacle(item, (select private.owned_agency())) as obstacle
    from jsonb_array_elements(listings) with ordinality as listed (item, turn)
  ),
  together as materialized (
    select private.import_rows(array_agg(item order by turn)) is null as is_written from batch where obstacle is null
  )
  -- Where the rows fail together, they go one at a time.
  select to_jsonb(array(
    select nullif(coalesce(obstacle, case when not is_written then
      coalesce(private.import_obstacle(item, private.owned_agency()), private.import_rows(array[item]))
    end), 'stored')
    from batch, together
    order by turn
  ));
end;

grant execute on function public.import_listings to service_role;

grant execute
on function private.import_obstacle, private.import_rows, private.begin_import, public.import_listings
to authenticated;

-- A changed row that updates its listing is recognised by its new values from then on.
create policy "Listers fingerprint their own listings again"
on public.property_imports for update to authenticated
using (private.can_edit_listing(property_id));

select private.declare_personal_data('public.property_imports', 'owner_id');
