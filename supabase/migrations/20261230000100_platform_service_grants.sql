-- A new Supabase project gives the service role nothing, and an older one everything. From here on
-- they are alike: the role has what exists now, and each later object is opened to it by name.
alter default privileges in schema public revoke all on tables from service_role;
alter default privileges in schema public revoke all on sequences from service_role;
alter default privileges in schema public revoke all on functions from service_role;

-- The site server and the `efie` command call functions, and an operator's scripts use the tables.
grant execute on all functions in schema public to service_role;
grant all on all tables in schema public to service_role;
grant all on all sequences in schema public to service_role;
