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
