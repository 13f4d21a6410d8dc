-- These two are about somebody other than the caller.
create function private.is_suspended(account uuid)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (select from public.user_roles where user_id = account and suspended_at is not null);
end;
$$;

create function private.is_admin_account(account uuid)
returns boolean
language sql
stable
return exists (select from public.user_roles where user_id = account and role = 'admin');

grant execute on function private.is_suspended to anon, authenticated;

-- Why the caller cannot write, or null. Storage gives no reason for a refusal, so uploads ask here.
create function public.suspension_notice()
returns text
language sql
stable
security definer
set search_path = ''
return (
  select concat_ws(
    ' ',
    'Your account is suspended, so you cannot send or change anything.',
    'Reason: ' || regexp_replace(suspension_reason, '([^.!?])$', '\1.')
  )
  from public.user_roles
  where user_id = auth.uid()
    and suspended_at is not null
);

grant execute on function public.suspension_notice to authenticated, service_role;

-- A policy refuses an insert without a reason, and an update or a delete without even an error.
create function private.explain_suspension()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if private.is_suspended(auth.uid()) then
    perform private.refuse_suspended_user();
  end if;
  return null;
end;
$$;

create function private.explain_suspension_on(source regclass)
returns void
language plpgsql
as $$
begin
  execute format(
    'create trigger explain_suspension before insert or update or delete on %s
     for each statement when (private.is_browser_request())
     execute function private.explain_suspension()',
    source
  );
end;
$$;

create function private.refuse_suspended_user()
returns void
language plpgsql
stable
as $$
begin
  if auth.uid() is not null and not private.is_active() then
    raise sqlstate 'PT403' using message = coalesce(public.suspension_notice(), 'Please log in again.');
  end if;
end;
$$;

create function private.require_admin()
returns void
language plpgsql
stable
as $$
begin
  if not private.is_admin() then
    raise sqlstate 'PT403'
      using message = coalesce(public.suspension_notice(), 'Only an admin can do this.');
  end if;
end;
$$;

select private.explain_suspension_on('public.profiles');
select private.explain_suspension_on('public.profile_details');
