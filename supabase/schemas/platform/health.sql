-- The release gate compares this with what a release requires. It reads the Supabase CLI's history
-- table, so the answer is the same whichever tool applied them.
create function public.applied_migrations()
returns text[]
language sql
stable
security definer
set search_path = ''
as $$
  select array(
    select version || '_' || name from supabase_migrations.schema_migrations order by version
  );
$$;

grant execute on function public.applied_migrations to service_role;

-- What /healthz asks. It reads no table, so it costs the same however large the site grows.
create function public.ping()
returns text
language sql
immutable
return 'pong';

grant execute on function public.ping to service_role;
