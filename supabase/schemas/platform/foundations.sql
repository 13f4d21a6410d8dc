-- False inside a definer function, and for the service role.
create function private.is_browser_request()
returns boolean
language sql
stable
return current_user in ('anon', 'authenticated');

grant execute on function private.is_browser_request to authenticated, service_role;

create function private.storage_url(bucket text, object_path text)
returns text
language sql
immutable
return '/storage/v1/object/public/' || bucket || '/' || object_path;

create function private.is_own_folder(object_path text)
returns boolean
language sql
stable
return starts_with(object_path, auth.uid()::text || '/');

grant execute on function private.is_own_folder to authenticated;

-- Work that is done once for a database, such as seeding it.
create table private.milestones (
  name text primary key,
  reached_at timestamptz not null default now()
);

alter table private.milestones enable row level security;
