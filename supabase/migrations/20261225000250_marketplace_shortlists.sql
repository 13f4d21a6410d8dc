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

grant select, insert (user_id, property_id), delete
on public.favorites, public.saved_properties
to authenticated;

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
