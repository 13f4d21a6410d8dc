-- Apart from the sign-in metadata, which a user can edit.
create table public.user_roles (
  user_id uuid primary key references auth.users on delete cascade,
  role text not null default 'user' check (role in ('user', 'landlord', 'admin')),
  suspended_at timestamptz,
  suspension_reason text check (char_length(suspension_reason) <= 500)
);

-- Null for a visitor and for a suspended user.
-- PL/pgSQL keeps its plan between statements, and policies call this for every one that writes.
create function private.active_role()
returns text
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (
    select role
    from public.user_roles
    where user_id = auth.uid()
      and suspended_at is null
  );
end;
$$;

create function private.is_active()
returns boolean
language sql
stable
return private.active_role() is not null;

create function private.is_lister()
returns boolean
language sql
stable
return coalesce(private.active_role() in ('landlord', 'admin'), false);

create function private.is_admin()
returns boolean
language sql
stable
return coalesce(private.active_role() = 'admin', false);

grant execute
on function private.active_role, private.is_active, private.is_lister, private.is_admin
to authenticated;

alter table public.user_roles enable row level security;

grant all on public.user_roles to service_role;
grant select on public.user_roles to authenticated;

create policy "Users read their own role, and admins every role"
on public.user_roles for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  full_name text check (char_length(full_name) <= 120 and full_name ~ '\S'),
  avatar_url text check (
    avatar_url ~ ('^/storage/v1/object/public/profile-images/' || id || '/[\w-]{1,100}\.\w{3,4}$')
  ),
  created_at timestamptz not null default now()
);

-- A name may one day be shown beside a review. Nothing in this table ever is.
create table public.profile_details (
  user_id uuid primary key references public.profiles on delete cascade,
  phone text check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  newsletter boolean not null default false
);

alter table public.profiles enable row level security;
alter table public.profile_details enable row level security;

grant all on public.profiles to service_role;
grant select, update (full_name, avatar_url) on public.profiles to authenticated;
grant all on public.profile_details to service_role;
grant select, update (phone, newsletter) on public.profile_details to authenticated;

create policy "Users read their own profile, and admins every profile"
on public.profiles for select to authenticated
using (id = (select auth.uid()) or (select private.is_admin()));

create policy "Users edit their own profile"
on public.profiles for update to authenticated
using (id = (select auth.uid()) and (select private.is_active()));

create policy "Users read their own details, and admins everyone's"
on public.profile_details for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

create policy "Users edit their own details"
on public.profile_details for update to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

-- The header offers the console from this answer, which saves every member a second request.
create function public.current_account()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'id', profiles.id,
    'name', coalesce(profiles.full_name, users.email),
    'role', user_roles.role,
    'avatarUrl', profiles.avatar_url
  ) || jsonb_strip_nulls(
    jsonb_build_object('mayRelease', nullif(public.release_access() is not null, false))
  )
  from public.profiles
  join public.user_roles on user_roles.user_id = profiles.id
  join auth.users on users.id = profiles.id
  where profiles.id = auth.uid();
$$;

grant execute on function public.current_account to authenticated, service_role;

-- The metadata is whatever the browser sent. A value that does not fit is dropped, because an
-- error here would refuse the whole sign-up with no useful message.
create function private.create_account()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  metadata constant jsonb := new.raw_user_meta_data;
  given_name text;
begin
  if jsonb_typeof(metadata -> 'full_name') = 'string' then
    given_name := left(trim(regexp_replace(metadata ->> 'full_name', '\s+', ' ', 'g')), 120);
  end if;

  insert into public.profiles (id, full_name)
  values (new.id, nullif(given_name, ''))
  on conflict (id) do update
  set full_name = excluded.full_name;

  insert into public.profile_details (user_id, phone, newsletter)
  values (
    new.id,
    substring(metadata ->> 'phone' from '^\+[1-9][0-9]{7,14}$'),
    coalesce(metadata -> 'newsletter' = 'true', false)
  )
  on conflict (user_id) do update
  set phone = excluded.phone, newsletter = excluded.newsletter;

  insert into public.user_roles (user_id, role)
  values (
    new.id,
    case when metadata ->> 'role' = 'landlord' and not private.lists_by_invitation() then 'landlord' else 'user' end
  )
  on conflict (user_id) do update
  set role = excluded.role;

  return new;
end;
$$;

create trigger create_account
after insert on auth.users
for each row execute function private.create_account();

-- Whether somebody other than the caller can answer as a lister.
create function private.is_active_lister(account uuid)
returns boolean
language sql
stable
return exists (
  select
  from public.user_roles
  where user_id = account
    and role in ('landlord', 'admin')
    and suspended_at is null
);

create view private.members
with (security_invoker = true)
as
select id, full_name, role, suspended_at is not null as is_suspended
from public.profiles
join public.user_roles on user_id = id;

-- For another app's form to start from.
create function public.own_phone()
returns text
language sql
stable
return (select phone from public.profile_details where user_id = auth.uid());

grant execute on function public.own_phone to authenticated, service_role;

-- Until its address is confirmed an account is nobody's, so it takes the details of whoever
-- registered last, or came through Google.
create trigger restart_account
after update of raw_user_meta_data on auth.users
for each row
when (new.email_confirmed_at is null and old.raw_user_meta_data <> new.raw_user_meta_data)
execute function private.create_account();

-- Google carries no metadata of ours, so the registration form's choices arrive afterwards. The
-- account may be an old one, which must lose nothing to a box left unticked.
create function public.apply_sign_up_choices(lists_property boolean, wants_newsletter boolean)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.refuse_suspended_user();

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user'
    and lists_property
    and not private.lists_by_invitation();

  update public.profile_details
  set newsletter = true
  where user_id = auth.uid()
    and wants_newsletter;
$$;

grant execute on function public.apply_sign_up_choices to authenticated, service_role;

-- For showing to other people, so never an address, even one that was typed as the name.
create function private.display_name(account uuid)
returns text
language sql
stable
return coalesce(
  (
    select private.one_line(full_name)
    from public.profiles
    where id = account
      and full_name !~ '\S@\S'
  ),
  'A member'
);

select private.declare_personal_data('public.profiles', 'id');
select private.declare_personal_data('public.profile_details', 'user_id');
select private.declare_personal_data('public.user_roles', 'user_id');

-- Whether a published name or number is this person's, as "Kofi" is Kofi Mensah's.
create function private.is_own_contact(account uuid, name text, numbers text[])
returns boolean
language sql
stable
return exists (
  select
  from public.profiles
  join public.profile_details on user_id = id
  where id = account
    and (phone = any (numbers) or string_to_array(private.fold(name), ' ') && string_to_array(private.fold(full_name), ' '))
);
