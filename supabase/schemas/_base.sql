-- The platform team's. Its name makes it load before every team's files.
create extension if not exists postgis with schema extensions;
create extension if not exists unaccent with schema extensions;
create extension if not exists fuzzystrmatch with schema extensions;

-- An older Supabase project opens every new object to the API. Here each one is opened by name.
alter default privileges in schema public revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public revoke all on sequences from anon, authenticated, service_role;
alter default privileges in schema public revoke all on functions from anon, authenticated, service_role;
alter default privileges revoke execute on functions from public;

create extension if not exists btree_gist with schema extensions;

-- The API's roles get no usage of this schema, so they cannot name anything in it. A policy can
-- still call a function here that they may execute.
create schema private;
