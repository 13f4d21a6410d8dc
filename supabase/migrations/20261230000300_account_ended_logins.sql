-- An access token stays valid for its hour whatever becomes of its login. Auth deletes the session
-- on a logout, a new password and a deletion, so that row decides.
create function private.has_open_login()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from auth.sessions
    where id = (auth.jwt() ->> 'session_id')::uuid
  );
end;
$$;

grant execute on function private.has_open_login to authenticated;

-- The API calls this before every request, which covers each table, view and function at once. It
-- does so in the caller's role, which can name nothing in `private`. False is for a visitor.
create function public.require_open_login()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if auth.uid() is not null and not private.has_open_login() then
    raise sqlstate 'PT401'
    using message = 'Your login has ended. Please log in again.', detail = 'login_ended';
  end if;
  return auth.uid() is not null;
end;
$$;

grant execute on function public.require_open_login to anon, authenticated, service_role;

-- The embedded backend has no such role, and calls the function unasked.
do $$
begin
  if to_regrole('authenticator') is not null then
    alter role authenticator set pgrst.db_pre_request = 'public.require_open_login';
    notify pgrst, 'reload config';
  end if;
end;
$$;

-- Storage and Realtime do not go through that API, so their tables need the rule as a policy.
create function private.refuse_ended_logins(target regclass)
returns void
language plpgsql
as $$
begin
  execute format(
    'create policy "An ended login is refused" on %s as restrictive for all to authenticated
     using ((select private.has_open_login()))',
    target
  );
end;
$$;

select private.refuse_ended_logins('storage.objects');

select private.refuse_ended_logins(format('%I.%I', schemaname, tablename)::regclass)
from pg_publication_tables
where pubname = 'supabase_realtime'
  and schemaname = 'public';
