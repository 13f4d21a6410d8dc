-- One row.
create table public.marketplace_settings (
  id boolean primary key default true check (id),
  holds_unverified_listings boolean not null default false,
  requires_verified_number boolean not null default false,
  -- In pesewas, for `featured_days` of paid placement. Without it, none is sold.
  featured_price bigint check (featured_price between 100 and 10000000),
  featured_days smallint not null default 7 check (featured_days between 1 and 90)
);

alter table public.marketplace_settings enable row level security;

grant all on public.marketplace_settings to service_role;

grant select, update (holds_unverified_listings, requires_verified_number, featured_price, featured_days)
on public.marketplace_settings to authenticated;

select private.explain_suspension_on('public.marketplace_settings');

create policy "Admins keep the settings"
on public.marketplace_settings for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes(
  'public.marketplace_settings',
  noun => null,
  name => 'null',
  verb => $$case
    when new.holds_unverified_listings <> old.holds_unverified_listings
      then case when new.holds_unverified_listings then 'Turned on' else 'Turned off' end || ' approval of unverified listers'' listings'
    when new.requires_verified_number <> old.requires_verified_number
      then case when new.requires_verified_number then 'Turned on' else 'Turned off' end || ' the need for a verified number'
    else 'Changed the price of a featured listing'
  end$$,
  leave_out => '{holds_unverified_listings,requires_verified_number}'
);
