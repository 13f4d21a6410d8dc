-- Apart from the sign-in metadata, which a user can edit.
create table public.user_roles (
  user_id uuid primary key references auth.users on delete cascade,
  role text not null default 'user' check (role in ('user', 'landlord', 'admin')),
  suspended_at timestamptz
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

-- These three are what other teams' policies may know about an account.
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

grant select on public.user_roles to authenticated;

create policy "Users read their own role, and admins every role"
on public.user_roles for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));
