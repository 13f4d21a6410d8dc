-- One row.
create table public.marketplace_settings (
  id boolean primary key default true check (id),
  holds_unverified_listings boolean not null default false
);

insert into public.marketplace_settings default values;

alter table public.marketplace_settings enable row level security;

grant select, update (holds_unverified_listings) on public.marketplace_settings to authenticated;

create policy "Admins keep the settings"
on public.marketplace_settings for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes(
  'public.marketplace_settings',
  noun => 'approval of unverified listers'' listings',
  name => 'null',
  verb => $$case when new.holds_unverified_listings then 'Turned on' else 'Turned off' end$$,
  leave_out => '{holds_unverified_listings}'
);

create function private.hold_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if old.published_at is not null
    or not (select holds_unverified_listings from public.marketplace_settings)
    or private.is_admin()
    or exists (select from private.published_agents where id = new.agent_id and is_verified)
  then
    return null;
  end if;

  insert into public.property_moderation (property_id, is_held)
  values (new.id, true)
  on conflict (property_id) do update set is_held = true;

  perform private.notify_admins(
    'listings_waiting', 'New listings are waiting for approval', '/admin/approvals'
  );
  if private.try_rate('held listing notices', new.owner_id::text, 1, '1 hour') then
    perform private.notify(
      new.owner_id,
      'listing_held',
      'Your new listings will be public once an admin has approved them',
      '/properties/' || new.id
    );
  end if;
  return null;
end;
$$;

-- Triggers fire in the order of their names, so the hold comes before the search index is written.
create trigger hold_listing
after insert or update of status on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hold_listing();

-- The days in the queue do not count against a listing's place among the newest.
create function private.date_approved_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.properties
  set published_at = now(), confirmed_at = now()
  where id = new.property_id;
  return null;
end;
$$;

create trigger date_approved_listing
after update on public.property_moderation
for each row when (old.is_held and not new.is_held)
execute function private.date_approved_listing();
