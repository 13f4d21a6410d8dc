create table public.favorites (
  id bigint generated always as identity primary key,
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  property_id bigint not null references public.properties on delete cascade,
  created_at timestamptz not null default now(),
  unique (user_id, property_id)
);

create table public.saved_properties (
  id bigint generated always as identity primary key,
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  property_id bigint not null references public.properties on delete cascade,
  saved_price bigint,
  saved_period text,
  -- The listing as its saver could last see it, which is what a change is measured against.
  known_price bigint,
  known_period text,
  known_on_market boolean not null default true,
  created_at timestamptz not null default now(),
  unique (user_id, property_id)
);

create index on public.favorites (property_id);
create index on public.saved_properties (property_id);

create function private.limit_shortlist()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  most constant integer := 200;
  others integer;
begin
  -- Its lock also makes one user's simultaneous additions count one after another.
  perform private.limit_rate(tg_table_name, new.user_id::text, 300, '1 hour');

  execute format(
    'select count(*) from public.%I where user_id = $1 and property_id <> $2',
    tg_table_name
  )
  into others
  using new.user_id, new.property_id;

  if others >= most then
    raise sqlstate 'PT409' using message = format(
      'This list holds up to %s properties. Remove one to add another.', most
    );
  end if;

  return new;
end;
$$;

create trigger limit_shortlist
before insert on public.favorites
for each row execute function private.limit_shortlist();

create trigger limit_shortlist
before insert on public.saved_properties
for each row execute function private.limit_shortlist();

create function private.may_shortlist(listing_id bigint)
returns boolean
language sql
stable
return private.is_active() and exists (
  select
  from public.properties
  where id = listing_id
    and private.is_public_listing(id, status)
);

grant execute on function private.may_shortlist to authenticated;

alter table public.favorites enable row level security;
alter table public.saved_properties enable row level security;

grant all on public.favorites, public.saved_properties to service_role;

grant select, insert (user_id, property_id), delete
on public.favorites, public.saved_properties
to authenticated;

select private.explain_suspension_on('public.favorites');
select private.explain_suspension_on('public.saved_properties');

create policy "Users read their own favourites"
on public.favorites for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users favourite public listings"
on public.favorites for insert to authenticated
with check (user_id = (select auth.uid()) and private.may_shortlist(property_id));

create policy "Users remove their own favourites"
on public.favorites for delete to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

create policy "Users read their own saved properties"
on public.saved_properties for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users save public listings"
on public.saved_properties for insert to authenticated
with check (user_id = (select auth.uid()) and private.may_shortlist(property_id));

create policy "Users remove their own saved properties"
on public.saved_properties for delete to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

-- Both lists whole, so that one request serves every card on every page.
create function public.shortlisted_ids()
returns jsonb
language sql
stable
return jsonb_build_object(
  'favorites', array(select property_id from public.favorites order by id),
  'saved_properties', array(select property_id from public.saved_properties order by id)
);

-- `list` is the name of either table. Of a listing that is no longer public it gives only the id.
create function public.shortlist_page(list text, page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with entries as (
    select id, property_id, null::bigint as saved_price, null::text as saved_period
    from public.favorites
    where list = 'favorites'
      and user_id = auth.uid()
    union all
    select id, property_id, saved_price, saved_period
    from public.saved_properties
    where list = 'saved_properties'
      and user_id = auth.uid()
  ),
  listed as (
    select entries.*, properties as listing, row_number() over (order by entries.id desc) as place
    from entries
    join public.properties on properties.id = entries.property_id
    where private.is_public_listing(properties.id, properties.status)
  )
  select figures || jsonb_build_object(
    'listings', array(
      select private.listing_card(listing) || jsonb_build_object(
        'formerPrice', case
          when private.is_cheaper((listing).price, (listing).price_period, saved_price, saved_period)
          then private.price_phrase(saved_price, saved_period)
        end
      )
      from listed
      where place between skipped + 1 and skipped + size
      order by place
    ),
    'unlistedIds', array(select property_id from entries except select property_id from listed)
  )
  from private.paging((select count(*) from listed), page, 12);
$$;

grant execute
on function public.shortlisted_ids, public.shortlist_page
to authenticated, service_role;

-- Realtime cannot filter deletes, so the lists themselves are not published: everyone would hear
-- of every removal. A user follows their one row here, which any change to their lists touches.
create table public.list_changes (
  -- Realtime tells every subscriber the key of a deleted row, so the key is not the user.
  id bigint generated always as identity primary key,
  user_id uuid not null unique references auth.users on delete cascade,
  changed_at timestamptz not null default now()
);

alter table public.list_changes enable row level security;

grant all on public.list_changes to service_role;
grant select on public.list_changes to authenticated;

create policy "Users follow their own lists"
on public.list_changes for select to authenticated
using (user_id = (select auth.uid()));

alter publication supabase_realtime add table public.list_changes;

select private.refuse_ended_logins('public.list_changes');

create function private.note_list_change()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Finds nobody when the lists are going with their account.
  insert into public.list_changes (user_id)
  select id from auth.users where id = coalesce(new.user_id, old.user_id)
  on conflict (user_id) do update set changed_at = now()
  where list_changes.changed_at <> now();
  return null;
end;
$$;

create trigger note_list_change
after insert or update or delete on public.favorites
for each row execute function private.note_list_change();

create trigger note_list_change
after insert or update or delete on public.saved_properties
for each row execute function private.note_list_change();

create trigger note_list_change
after insert or update or delete on public.saved_searches
for each row execute function private.note_list_change();

select private.declare_personal_data('public.favorites', 'user_id', label => 'Favorites');
select private.declare_personal_data('public.saved_properties', 'user_id', label => 'Saved properties');

select private.declare_personal_data(
  'public.list_changes', 'user_id',
  withheld => 'Only a signal that keeps the lists live'
);
