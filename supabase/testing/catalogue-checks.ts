type Query = <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]>;

const names = (rows: { name: string }[]) => rows.map(({ name }) => name);

/** Functions that the migrations made: not PostgreSQL's, Supabase's or an extension's. */
const projectFunctions = `
  select
    pg_proc.*,
    case when nspname = 'public' then proname else nspname || '.' || proname end as name
  from pg_proc
  join pg_namespace on pg_namespace.oid = pronamespace
  where nspname not in ('pg_catalog', 'information_schema', 'auth', 'storage')
    and not exists (
      select
      from pg_depend
      where classid = 'pg_proc'::regclass and objid = pg_proc.oid and deptype = 'e'
    )
`;

/** Materialised views and foreign tables cannot have row-level security, so they always count. */
export const tablesWithoutRowSecurity = (query: Query) =>
  query<{ name: string }>(`
    select relname as name
    from pg_class
    where relnamespace = 'public'::regnamespace
      and relkind in ('r', 'p', 'm', 'f')
      and not relrowsecurity
    order by name
  `).then(names);

export const viewsRunningAsOwner = (query: Query) =>
  query<{ name: string }>(`
    select relname as name
    from pg_class
    where relnamespace = 'public'::regnamespace
      and relkind = 'v'
      and not exists (
        select
        from pg_options_to_table(reloptions)
        where option_name = 'security_invoker' and option_value in ('true', 'on', 'yes', '1')
      )
    order by name
  `).then(names);

export const definersWithoutPinnedPath = (query: Query) =>
  query<{ name: string }>(`
    select name
    from (${projectFunctions}) as functions
    where prosecdef
      and not exists (select from unnest(proconfig) as setting where setting like 'search_path=%')
    order by name
  `).then(names);

/** A function outside `public` counts, as `schema.name`, once the role may use its schema. */
export const functionsCallableBy = (
  query: Query,
  role: 'anon' | 'authenticated' | 'service_role',
) =>
  query<{ name: string }>(
    `select distinct name
     from (${projectFunctions}) as functions
     where has_function_privilege($1, oid, 'execute')
       and has_schema_privilege($1, pronamespace, 'usage')
     order by name`,
    [role],
  ).then(names);
