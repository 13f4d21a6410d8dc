create function private.is_last_admin(account uuid)
returns boolean
language sql
stable
return array[account] = array(
  select user_id
  from public.user_roles
  where role = 'admin'
    and suspended_at is null
);

-- Why the caller cannot delete their account, or null.
create function private.deletion_obstacle()
returns text
language sql
stable
return case
  when not private.is_active()
    then 'This account is suspended. Please contact support to have it deleted.'
  when private.is_last_admin(auth.uid())
    then 'You are the only admin. Make someone else an admin before you delete your account.'
end;

-- Refreshing a session does not renew this. Only giving a password, Google or a mailed link does.
create function private.has_just_signed_in()
returns boolean
language sql
stable
return exists (
  select
  from auth.sessions
  where id = (auth.jwt() ->> 'session_id')::uuid
    and created_at > now() - interval '10 minutes'
);

create function private.count_personal_rows(declared private.personal_data, account uuid)
returns bigint
language plpgsql
stable
as $$
declare
  total bigint;
begin
  execute format(
    'select count(*) from %s where %s',
    declared.source, private.personal_rows(declared.source, declared.link_column)
  )
  into total
  using account;
  return total;
end;
$$;

-- Mentions only what the caller has.
create function public.account_deletion_preview()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with held as materialized (
    select label, kept, private.count_personal_rows(personal_data, auth.uid()) as total
    from private.personal_data
    where label is not null
      or kept is not null
  )
  select jsonb_build_object(
    'obstacle', private.deletion_obstacle(),
    'kept', array(select distinct kept from held where kept is not null and total > 0 order by 1),
    'deleted', array(
      select jsonb_build_object('label', label, 'count', sum(total))
      from held
      where label is not null
        and total > 0
      group by label
      order by label
    )
  );
$$;

create function public.delete_my_account()
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  obstacle text;
begin
  -- Or the last two admins, leaving together, would each count on the other.
  perform
  from public.user_roles
  where role = 'admin'
  order by user_id
  for update;

  -- Gone already: this is a retry after a lost answer.
  if not exists (select from auth.users where id = auth.uid()) then
    return;
  end if;

  obstacle := private.deletion_obstacle();
  if obstacle is not null then
    raise sqlstate 'PT403' using message = obstacle;
  elsif not private.has_just_signed_in() then
    raise sqlstate 'PT428' using message = 'Please log in again before you delete your account.';
  end if;

  with deleted as (
    delete from auth.users
    where id = auth.uid()
    returning email
  )
  insert into private.outbox (address, subject, body)
  select email, 'Your account is deleted', 'Your account has been deleted, as you asked. '
    || 'You are welcome to register again with this address at any time.'
  from deleted;
end;
$$;

grant execute
on function public.account_deletion_preview, public.delete_my_account
to authenticated, service_role;
