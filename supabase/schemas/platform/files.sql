-- Storage holds an upload to its bucket's limits, but not a copy or a move from another bucket.
create function private.fits_bucket(bucket text, metadata jsonb)
returns boolean
language sql
stable
security definer
set search_path = ''
return not exists (
  select
  from storage.buckets
  where id = bucket
    and (
      (metadata ->> 'size')::bigint > file_size_limit
      or metadata ->> 'mimetype' <> all (allowed_mime_types)
    )
);

grant execute on function private.fits_bucket to authenticated;

create policy "A file fits its bucket, however it gets there"
on storage.objects as restrictive for all to authenticated
using (true)
with check (private.fits_bucket(bucket_id, metadata));

-- SQL can delete a file's row but not its bytes, so the worker empties these folders, in every
-- bucket, through the Storage API.
create table private.discarded_folders (
  name text primary key,
  discarded_at timestamptz not null default now()
);

alter table private.discarded_folders enable row level security;

-- A range, because an index cannot serve a pattern that differs from row to row. "0" follows "/".
create function private.files_in(folder text)
returns setof storage.objects
language sql
stable
as $$
  select *
  from storage.objects
  where name ~>=~ (folder || '/')
    and name ~<~ (folder || '0');
$$;

create function public.discarded_files()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return to_jsonb(array(
    select jsonb_build_object('bucket', files.bucket_id, 'path', files.name)
    from private.discarded_folders as folders
    cross join private.files_in(folders.name) as files
    -- An agency keeps the pictures that a former agent took.
    where not private.is_listing_file(files.bucket_id, files.name)
    limit 100
  ));
end;
$$;

grant execute on function public.discarded_files to service_role;

-- A folder is watched for a day, which outlasts any upload that was under way or signed for.
create function private.prune_discarded_folders()
returns void
language sql
as $$
  delete from private.discarded_folders as folders
  where discarded_at < now() - interval '1 day'
    and not exists (select from private.files_in(folders.name));
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_discarded_folders', '1 day');

-- A signed address is honoured until it expires, whatever becomes of the listing.
create policy "Nobody signs an address for a listing's or an agent's file"
on storage.objects as restrictive for select to authenticated
using (
  bucket_id not in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos')
  or coalesce(current_setting('storage.operation', true), '')
    not in ('storage.object.sign', 'storage.object.sign_many')
);

-- The `<bucket>/<path>` in a stored file's address, which may have Storage's origin in front.
create function private.file_at(address text)
returns text
language sql
immutable
return replace(substring(address from '/storage/v1/object/public/([^?#]+)'), '%20', ' ');

grant execute on function private.file_at to authenticated, service_role;

-- Of these files, each named `<bucket>/<path>`, those that the caller may see. The version changes
-- with the file's content.
create function public.visible_files(files text[])
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if cardinality(files) > 100 then
    raise exception 'Ask about 100 files at most.' using errcode = 'PT400';
  end if;

  return (
    with stored as materialized (
      select
        file,
        objects.bucket_id,
        objects.name,
        md5(concat(objects.id, extract(epoch from objects.updated_at), objects.metadata)) as version,
        buckets.public or case objects.bucket_id
          when 'agent-photos' then private.is_public_agent_photo(objects.name)
          else private.is_public_listing_file(objects.bucket_id, objects.name)
        end as is_public
      from unnest(files) as file
      join storage.objects
        on objects.bucket_id = split_part(file, '/', 1)
        and objects.name = substr(file, strpos(file, '/') + 1)
      join storage.buckets on buckets.id = objects.bucket_id
    )
    select coalesce(
      jsonb_object_agg(file, jsonb_build_object('version', version, 'isPublic', is_public)),
      '{}'
    )
    from stored
    where is_public
      or bucket_id in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos') and (
        (private.is_own_folder(name) and not private.is_others_file(bucket_id, name))
        or private.is_admin()
        or private.owns_listing_file(bucket_id, name)
      )
  );
end;
$$;

grant execute on function public.visible_files to anon, authenticated, service_role;
