-- Who may release which app. What is live is in the release store, so that the site is served
-- while the database is down.
create table private.release_apps (
  name text primary key check (name ~ '^[a-z][a-z0-9-]{0,39}$')
);

insert into private.release_apps
values ('shell'), ('marketplace'), ('mortgage'), ('account'), ('content');

create table private.release_rights (
  user_id uuid references auth.users on delete cascade,
  app text references private.release_apps on delete cascade,
  primary key (user_id, app)
);

create index on private.release_rights (app);

alter table private.release_apps enable row level security;
alter table private.release_rights enable row level security;

select private.declare_personal_data(
  'private.release_rights', 'user_id', label => 'Rights to release an app'
);

select private.log_admin_writes(
  'private.release_apps',
  noun => 'app',
  name => 'subject.name',
  verb => $$case when old.name is null then 'Registered' end$$
);
select private.log_admin_writes(
  'private.release_rights',
  noun => 'release rights',
  name => $$select subject.app || ': ' || email from auth.users where id = subject.user_id$$,
  verb => $$case when old.app is null then 'Granted' else 'Withdrew' end$$,
  concerns => 'subject.user_id',
  leave_out => '{user_id}',
  -- Not when an admin's own account is being deleted.
  only_when => 'exists (select from auth.users where id = subject.user_id)'
);

-- Null for someone who may release nothing. An admin may release any app, registered or not.
create function public.release_access()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object('name', email, 'isAdmin', private.is_admin(), 'apps', apps)
  from auth.users
  cross join lateral (
    select array(select app from private.release_rights where user_id = users.id order by app)
  ) as granted (apps)
  where id = auth.uid()
    and private.is_active()
    and (private.is_admin() or apps <> '{}');
$$;

-- The header offers the console from this answer, which saves every member a second request.
create or replace function public.current_account()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'id', profiles.id,
    'name', coalesce(profiles.full_name, users.email),
    'role', user_roles.role,
    'avatarUrl', profiles.avatar_url
  ) || jsonb_strip_nulls(
    jsonb_build_object('mayRelease', nullif(public.release_access() is not null, false))
  )
  from public.profiles
  join public.user_roles on user_roles.user_id = profiles.id
  join auth.users on users.id = profiles.id
  where profiles.id = auth.uid();
$$;

create function private.require_release_app(app_name text)
returns void
language plpgsql
stable
as $$
begin
  if not exists (select from private.release_apps where name = app_name) then
    raise sqlstate 'PT404' using message = 'This app is not registered.';
  end if;
end;
$$;

create function public.register_app(app_name text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_admin();
  insert into private.release_apps values (trim(app_name));
exception
  when check_violation or not_null_violation then
    raise sqlstate 'PT400' using message =
      'An app''s name starts with a letter, and has up to 40 lower-case letters, digits and hyphens.';
  when unique_violation then
    raise sqlstate 'PT409' using message = 'An app with this name is already registered.';
end;
$$;

-- Its tokens and rights go with it. Its releases stay in the store, and what is live stays live.
create function public.unregister_app(app_name text)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_admin();
  delete from private.release_apps where name = app_name;
$$;

create function public.grant_release_right(app_name text, address text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  account auth.users;
begin
  perform private.require_admin();
  perform private.require_release_app(app_name);

  select * into account from auth.users where lower(email) = lower(trim(address));
  if not found then
    raise sqlstate 'PT404'
    using message = 'No account has this address. Ask them to register on the site first.';
  elsif account.email_confirmed_at is null then
    -- Anyone can register an address that is not theirs.
    raise sqlstate 'PT409' using message = 'This account must confirm its email address first.';
  end if;

  insert into private.release_rights values (account.id, app_name) on conflict do nothing;
  if found then
    perform private.tell_of_decision(
      account.id, 'release_rights', 'You can now release ' || app_name, link => '/admin/releases'
    );
  end if;
end;
$$;

create function public.withdraw_release_right(app_name text, account uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_admin();

  delete from private.release_rights where user_id = account and app = app_name;
  if found then
    perform private.tell_of_decision(
      account, 'release_rights', 'Your right to release ' || app_name || ' was withdrawn'
    );
  end if;
end;
$$;

grant execute
on function
  public.release_access, public.register_app, public.unregister_app, public.grant_release_right,
  public.withdraw_release_right
to authenticated;
