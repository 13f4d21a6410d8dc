create function private.exported_rows(of_source regclass, account uuid)
returns jsonb
language plpgsql
stable
as $$
declare
  left_out constant text[] := array(
    select unnest(leave_out)
    from private.personal_data
    where source = of_source
  );
  exported jsonb;
begin
  execute format(
    'select to_jsonb(array(select to_jsonb(source_row.*) - $2 from %s as source_row where %s))',
    of_source, private.personal_rows(of_source)
  )
  into exported
  using account, left_out;
  return exported;
end;
$$;

-- A suspended user may still have their data.
create function public.export_my_data()
returns jsonb
language sql
security definer
set search_path = ''
as $$
  select private.limit_rate('data exports', auth.uid()::text, 10, '1 hour');

  select jsonb_build_object(
    'exportedAt', now(),
    'account', jsonb_build_object(
      'id', id,
      'email', email,
      'createdAt', created_at,
      'lastSignInAt', last_sign_in_at,
      'signUpDetails', raw_user_meta_data,
      'signInMethods', array(select provider from auth.identities where user_id = users.id)
    ),
    'records', (
      select jsonb_object_agg(relname, private.exported_rows(oid, users.id))
      from pg_class
      where oid in (select source from private.personal_data where withheld is null)
    ),
    'files', array(
      select jsonb_build_object('bucket', bucket_id, 'path', name)
      from private.files_in(users.id::text)
      order by bucket_id, name
    )
  )
  from auth.users
  where id = auth.uid();
$$;

grant execute on function public.export_my_data to authenticated, service_role;
