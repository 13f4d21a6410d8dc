select private.log_admin_writes(
  'public.user_roles',
  noun => 'user',
  name => 'select email from auth.users where id = subject.user_id',
  verb => $$case
    when old.role <> new.role then 'Changed the role of'
    when new.suspended_at is null then 'Lifted the suspension of'
    else 'Suspended'
  end$$,
  concerns => 'subject.user_id',
  leave_out => '{user_id,suspended_at}'
);

-- `show` is all, landlord, admin or suspended.
create function public.admin_users(
  show text default 'all',
  search text default '',
  page integer default 1
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select
      users.id, email, email_confirmed_at, full_name, profiles.created_at, user_roles.role,
      suspended_at, suspension_reason
    from public.user_roles
    join auth.users on users.id = user_id
    join public.profiles on profiles.id = user_id
    where (show in ('all', user_roles.role) or (show = 'suspended' and suspended_at is not null))
      and private.holds_words(concat_ws(' ', full_name, email), search)
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'name', full_name,
      'email', email,
      'isConfirmed', email_confirmed_at is not null,
      'role', role,
      'joinedAt', created_at,
      'suspendedAt', suspended_at,
      'suspensionReason', suspension_reason
    )
    from found
    order by created_at desc, id
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

-- No admin changes their own account, so one always remains. The lock comes first, or two admins
-- could remove each other at the same moment.
create function private.lock_account_for_admin(account uuid)
returns void
language plpgsql
as $$
begin
  perform private.require_admin();
  perform from public.user_roles where role = 'admin' order by user_id for update;
  perform private.require_admin();

  if account = auth.uid() then
    raise sqlstate 'PT403' using message = 'Another admin must change your own account.';
  elsif not exists (select from public.user_roles where user_id = account) then
    raise sqlstate 'PT404' using message = 'This account has been deleted.';
  end if;
end;
$$;

-- Anyone can register an address that is not theirs.
create function private.require_confirmed_address(account uuid)
returns void
language plpgsql
stable
as $$
begin
  if exists (select from auth.users where id = account and email_confirmed_at is null) then
    raise sqlstate 'PT409'
    using message = 'An account must confirm its email address before it can be an admin.';
  end if;
end;
$$;

create function private.tell_of_role(account uuid, new_role text)
returns void
language sql
return private.tell_of_decision(
  account,
  'role_changed',
  case new_role
    when 'admin' then 'You are now an admin'
    when 'landlord' then 'Your account is now a lister''s account'
    else 'Your account is now a seeker''s account'
  end,
  link => '/dashboard'
);

create function public.set_user_role(account uuid, new_role text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.lock_account_for_admin(account);

  if new_role = 'admin' then
    perform private.require_confirmed_address(account);
  elsif new_role is null or new_role not in ('user', 'landlord') then
    raise sqlstate 'PT400' using message = 'A role is user, landlord or admin.';
  end if;

  update public.user_roles set role = new_role where user_id = account and role <> new_role;
  if found then
    perform private.tell_of_role(account, new_role);
  end if;
end;
$$;

create function public.set_user_suspension(account uuid, suspended boolean, reason text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.lock_account_for_admin(account);
  reason := case when suspended then private.checked_reason(reason) end;

  update public.user_roles
  set suspended_at = case when suspended then now() end, suspension_reason = reason
  where user_id = account
    and (suspended_at is not null) <> suspended;

  if found and suspended then
    perform private.tell_of_decision(account, 'suspended', 'Your account is suspended', reason);
  elsif found then
    perform private.tell_of_decision(account, 'reinstated', 'Your account is no longer suspended');
  end if;
end;
$$;

grant execute
on function public.admin_users, public.set_user_role, public.set_user_suspension
to authenticated, service_role;

-- For the operator, who is also the way back in when every admin is locked out. False when the
-- account is an active admin already.
create function public.grant_admin(address text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  account auth.users;
begin
  select * into account from auth.users where lower(email) = lower(trim(address));
  if not found then
    raise sqlstate 'PT404'
    using message = format('No account has the address %s. Register it on the site first.', address);
  end if;
  perform private.require_confirmed_address(account.id);

  update public.user_roles
  set role = 'admin', suspended_at = null, suspension_reason = null
  where user_id = account.id
    and (role <> 'admin' or suspended_at is not null);
  if not found then
    return false;
  end if;

  perform private.log_admin_action(format('Made “%s” an admin', account.email), '{}', account.id);
  perform private.tell_of_role(account.id, 'admin');
  return true;
end;
$$;

grant execute on function public.grant_admin to service_role;

create function private.demote_admin(account uuid)
returns void
language sql
as $$
  update public.user_roles set role = 'landlord' where user_id = account and role = 'admin';
$$;
