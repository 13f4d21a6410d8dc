-- A sample account whose address has been changed to a real one is somebody's own.
create view private.sample_accounts
with (security_invoker = true)
as
select id, email, private.has_real_listings(id) as has_real_listings
from auth.users
where raw_app_meta_data @> '{"is_sample": true}'
  and email like '%@example.com';

-- Every table with an `is_sample` column takes part, so a new kind of sample needs nothing here.
-- SQL cannot delete a file's bytes, so the answer lists the files for the caller to remove.
create function public.remove_samples()
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  sources constant regclass[] := array(
    select attrelid
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    where attname = 'is_sample'
      and relkind = 'r'
      and relnamespace = 'public'::regnamespace
  );
  source regclass;
  total bigint;
  removed jsonb := '{}';
begin
  -- Counted first, because deleting from one table can empty another.
  foreach source in array sources loop
    execute format('select count(*) from %s where is_sample', source) into total;
    removed := removed
      || jsonb_build_object((select relname from pg_class where oid = source), nullif(total, 0));
  end loop;
  foreach source in array sources loop
    execute format('delete from %s where is_sample', source);
  end loop;

  delete from auth.users
  where id in (select id from private.sample_accounts where not has_real_listings);
  get diagnostics total = row_count;
  removed := jsonb_strip_nulls(removed || jsonb_build_object('accounts', nullif(total, 0)));

  -- Its password was printed at every start.
  perform private.demote_admin(id) from private.sample_accounts;
  delete from private.release_rights where user_id in (select id from private.sample_accounts);

  if removed <> '{}' then
    perform private.log_admin_action('Removed the sample content');
  end if;

  return jsonb_build_object(
    'removed', removed,
    'keptAccounts', array(select email from private.sample_accounts order by email),
    'hasAdmin', exists (select from private.members where role = 'admin' and not is_suspended),
    'files', (
      select coalesce(jsonb_object_agg(bucket_id, paths), '{}')
      from (
        select bucket_id, array_agg(name) as paths
        from storage.objects
        where name like 'samples/%'
        group by bucket_id
      ) as buckets
    )
  );
end;
$$;

grant execute on function public.remove_samples to service_role;
