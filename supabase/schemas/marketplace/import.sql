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

-- Writes one row, wholly or not at all, and gives the reason when it does not. It runs as the
-- caller, so an import can do nothing that the lister could not do by hand.
create function private.import_listing(item jsonb, owned_agency bigint)
returns text
language plpgsql
as $$
declare
  stored public.properties;
  pin public.property_positions;
  contact public.property_contacts;
begin
  if item ? 'id' then
    select * into stored
    from public.properties
    where id = (item ->> 'id')::bigint
      and (owner_id = auth.uid() or agency_id = owned_agency)
    for update;

    if not found then
      return 'missing';
    end if;
  else
    -- It is there already when a batch is sent again because its answer was lost.
    if exists (
      select
      from public.properties
      where (owner_id = auth.uid() or agency_id = owned_agency)
        and reference = item #>> '{columns,reference}'
    ) or exists (
      select
      from public.property_imports
      where fingerprint = item ->> 'fingerprint'
    ) then
      return null;
    end if;

    -- A draft until it has its pin, so that it is indexed for search once.
    insert into public.properties (title)
    values (item #>> '{columns,title}')
    returning * into stored;
  end if;

  if stored.version <> (item ->> 'version')::integer then
    -- Unless the newer version is this very change, sent before.
    select * into pin from public.property_positions where property_id = stored.id;
    select * into contact from public.property_contacts where property_id = stored.id;

    return case
      when to_jsonb(stored) <> to_jsonb(stored) || (item -> 'columns')
        or not to_jsonb(pin) @> coalesce(item -> 'position', '{}')
        or not to_jsonb(contact) @> coalesce(item -> 'contact', '{}')
        or stored.owner_id <> (item ->> 'agent')::uuid
        or item -> 'notes' <> public.editable_listing(stored.id) #> '{fields,notes}'
      then 'edited'
    end;
  end if;

  if item ? 'fingerprint' then
    insert into public.property_imports (property_id, fingerprint)
    values (stored.id, item ->> 'fingerprint')
    on conflict (property_id) do update
    set fingerprint = excluded.fingerprint;
  end if;

  if item ? 'agent' then
    perform public.assign_listings(array[stored.id], (item ->> 'agent')::uuid);
  end if;

  perform public.save_listing(
    stored.id,
    (item -> 'columns') || (item - 'columns'),
    new_status => item #>> '{columns,status}'
  );

  return null;
exception
  when integrity_constraint_violation or data_exception or sqlstate 'PT404' or sqlstate 'PT409' then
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

  select to_jsonb(array(
    select private.import_listing(item, (select private.owned_agency()))
    from jsonb_array_elements(listings) with ordinality as batch (item, turn)
    order by turn
  ));
end;

grant execute on function public.import_listings to service_role;

grant execute
on function private.import_listing, private.begin_import, public.import_listings
to authenticated;

-- A changed row that updates its listing is recognised by its new values from then on.
create policy "Listers fingerprint their own listings again"
on public.property_imports for update to authenticated
using (private.can_edit_listing(property_id));

select private.declare_personal_data('public.property_imports', 'owner_id');
