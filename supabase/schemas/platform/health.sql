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

-- The shape is SiteStatus, for /metrics and `efie doctor`.
create function public.site_status()
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object(
  'outbox', array(
    select jsonb_build_object(
      'channel', channel,
      'waiting', count(id),
      'failing', count(failed_at),
      'lastError', (array_agg(last_error order by failed_at desc nulls last))[1]
    )
    from unnest('{mail,sms}'::text[]) as channel
    left join (select * from private.outbox where sent_at is null and abandoned_at is null) as unsent using (channel)
    group by channel
  ),
  'failingJobs', array(select function_name || ': ' || last_error from private.scheduled_jobs where last_error is not null),
  'missingStatements', array(
    select format('alter table %s enable row level security;', oid::regclass)
    from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and not relrowsecurity
    union all
    select format('revoke insert, update, delete, truncate on %s from anon;', oid::regclass)
    from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and has_table_privilege('anon', oid, 'insert, update, delete, truncate')
    union all
    select format('revoke usage on schema private from %I;', name)
    from unnest('{anon,authenticated}'::text[]) as name
    where has_schema_privilege(name, 'private', 'usage')
  )
);

grant execute on function public.site_status to service_role;
