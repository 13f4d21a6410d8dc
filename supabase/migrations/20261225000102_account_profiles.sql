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

grant select, update (full_name, avatar_url) on public.profiles to authenticated;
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
  )
  from public.profiles
  join public.user_roles on user_roles.user_id = profiles.id
  join auth.users on users.id = profiles.id
  where profiles.id = auth.uid();
$$;

grant execute on function public.current_account to authenticated;
