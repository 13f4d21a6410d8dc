create extension if not exists postgis with schema extensions;
create extension if not exists unaccent with schema extensions;
create extension if not exists fuzzystrmatch with schema extensions;

-- Supabase opens every new object to the API. From here on, each one is opened by name.
alter default privileges in schema public revoke all on tables from anon, authenticated;
alter default privileges in schema public revoke all on sequences from anon, authenticated;
alter default privileges in schema public revoke all on functions from anon, authenticated;
alter default privileges revoke execute on functions from public;

-- The API's roles get no usage of this schema, so they cannot name anything in it. A policy can
-- still call a function here that they may execute.
create schema private;

-- False inside a definer function, and for the service role.
create function private.is_browser_request()
returns boolean
language sql
stable
return current_user in ('anon', 'authenticated');

grant execute on function private.is_browser_request to authenticated, service_role;

-- Lower-case words without accents or punctuation, so that text compares as people type it.
create function private.fold(phrase text)
returns text
language sql
stable
return trim(regexp_replace(
  lower(extensions.unaccent('extensions.unaccent', translate(phrase, 'ƐɛƆɔŊŋ', 'eeoonn'))),
  '[^[:alnum:]]+', ' ', 'g'
));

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

-- One page of a list: `figures` has its total, page and pageCount, and the rest are its limit and
-- offset. A page past the end gives the last, because a list can shrink under its reader.
create function private.paging(total bigint, wanted integer, page_size integer)
returns table (figures jsonb, size integer, skipped integer)
language sql
immutable
as $$
  select
    jsonb_build_object('total', total, 'page', page, 'pageCount', page_count),
    page_size,
    (page - 1) * page_size
  from greatest(ceil(total::numeric / page_size)::integer, 1) as page_count
  cross join least(greatest(wanted, 1), page_count) as page;
$$;

-- A function that runs with its caller's rights reaches it from a `return` body, whose names are
-- looked up when it is created.
grant execute on function private.paging to authenticated, service_role;

-- Work that is done once for a database, such as seeding it.
create table private.milestones (
  name text primary key,
  reached_at timestamptz not null default now()
);

alter table private.milestones enable row level security;
