import { SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import type { OwnerDatabase } from './engine';

// Roles belong to the whole server, where another database may have made them.
const rolesAndExtensions = `
  do $$
  begin
    if to_regrole('anon') is null then create role anon nologin; end if;
    if to_regrole('authenticated') is null then create role authenticated nologin; end if;
    if to_regrole('service_role') is null then create role service_role nologin bypassrls; end if;
  end;
  $$;

  create schema if not exists extensions;
  create extension if not exists pgcrypto with schema extensions;
`;

const grantsAndPublication = `
  grant usage on schema public, extensions, auth, storage
    to anon, authenticated, service_role;
  grant all on all tables in schema storage
    to anon, authenticated, service_role;

  create publication supabase_realtime;
`;

/** Makes what a new Supabase project has before its first migration: no default grants. */
export async function bootstrap(owner: OwnerDatabase, createSystemSchemas: () => Promise<void>) {
  await owner.execute(rolesAndExtensions);
  await createSystemSchemas();
  await owner.execute(SUPABASE_AUTH_HELPERS_SQL + grantsAndPublication);
}
