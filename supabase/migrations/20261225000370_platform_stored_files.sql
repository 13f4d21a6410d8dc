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
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select jsonb_build_object('bucket', files.bucket_id, 'path', files.name)
  from private.discarded_folders as folders
  cross join private.files_in(folders.name) as files
  limit 100
));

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
