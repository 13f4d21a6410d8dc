-- What /healthz asks. It reads no table, so it costs the same however large the site grows.
create function public.ping()
returns text
language sql
immutable
return 'pong';

grant execute on function public.ping() to service_role;
