import type { OwnerDatabase } from '../engine';

const insufficientPrivilege = '42501';

/** The statements for what the role and its database still lack, in the order to run them. */
const lacking = `
  with roles (name, options) as (values ('anon', ''), ('authenticated', ''), ('service_role', ' bypassrls'))
  select statement
  from (
    select 1, format('alter database %I owner to %I', current_database(), current_user)
    where not has_database_privilege(current_database(), 'create')
    union all
    select 1, format('alter schema public owner to %I', current_user)
    where not has_schema_privilege('public', 'create')
    union all
    select 2, format('create role %s nologin%s', name, options) from roles where to_regrole(name) is null
    union all
    select 2, 'alter role service_role bypassrls' from pg_roles where rolname = 'service_role' and not rolbypassrls
    union all
    select 3, format('grant %s to %I', name, current_user)
    from roles
    where case
      when to_regrole(name) is null then current_setting('is_superuser') = 'off'
      else not pg_has_role(name, case when current_setting('server_version_num')::int < 160000 then 'member' else 'set' end)
    end
    union all
    select 4, format('create schema extensions authorization %I', current_user) where to_regnamespace('extensions') is null
    union all
    select 5, 'create extension postgis with schema extensions'
    where not exists (select from pg_extension where extname = 'postgis')
  ) as needs (turn, statement)
  order by turn, statement
`;

const uninstalled = `
  select name from unnest('{btree_gist,fuzzystrmatch,pgcrypto,postgis,unaccent}'::text[]) as name
  except select name from pg_available_extensions
  order by name
`;

/** A managed server's role is no superuser. This does what it may, and names the rest. */
export async function requireRights(owner: OwnerDatabase) {
  const names = (await owner.query<{ name: string }>(uninstalled)).map(({ name }) => name);
  if (names.length > 0) {
    throw new Error(
      `DATABASE_URL's server lacks the extensions ${names.join(', ')}. Install them there: PostGIS is a package of its own (Debian: postgresql-postgis), and the others are in PostgreSQL's contrib.`,
    );
  }

  const refused: string[] = [];
  for (const { statement } of await owner.query<{ statement: string }>(lacking)) {
    await owner.query(statement).catch((error: Error & { code?: string }) => {
      // One statement may have needed another that was refused.
      if (error.code !== insufficientPrivilege && refused.length === 0) throw error;
      refused.push(`  ${statement};`);
    });
  }
  if (refused.length === 0) return;
  throw new Error(
    [
      "DATABASE_URL's role lacks some rights. Have the server's administrator run this in its database:",
      ...refused,
    ].join('\n'),
  );
}
