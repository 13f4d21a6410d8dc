import { SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import type { OwnerDatabase } from './engine';

const rolesAndExtensions = `
  create role anon nologin;
  create role authenticated nologin;
  create role service_role nologin bypassrls;

  create schema extensions;
  create extension pgcrypto with schema extensions;
`;

const grantsAndPublication = `
  grant usage on schema public, extensions, auth, storage
    to anon, authenticated, service_role;
  grant all on all tables in schema storage
    to anon, authenticated, service_role;

  alter default privileges in schema public
    grant all on tables to anon, authenticated, service_role;
  alter default privileges in schema public
    grant all on sequences to anon, authenticated, service_role;
  alter default privileges in schema public
    grant all on functions to anon, authenticated, service_role;

  create publication supabase_realtime;
`;

/** Makes what a hosted Supabase project has before its first migration, generous grants and all. */
export async function bootstrap(owner: OwnerDatabase, createSystemSchemas: () => Promise<void>) {
  await owner.execute(rolesAndExtensions);
  await createSystemSchemas();
  await owner.execute(SUPABASE_AUTH_HELPERS_SQL + grantsAndPublication);
}
