-- For the site server, which sees a preview's cookie with each page but no access token.
create function public.login_may_release(login_id uuid, app_name text)
returns boolean
language sql
stable
security definer
set search_path = ''
as $$
  select exists (
    select
    from auth.sessions
    join public.user_roles using (user_id)
    where sessions.id = login_id
      and suspended_at is null
      and (
        role = 'admin'
        or user_id in (select user_id from private.release_rights where app = app_name)
      )
  );
$$;

grant execute on function public.login_may_release to service_role;
