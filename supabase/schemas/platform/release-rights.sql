-- Who may release which app. What is live is in the release store, so that the site is served
-- while the database is down.
create table private.release_apps (
  name text primary key check (name ~ '^[a-z][a-z0-9-]{0,39}$')
);

create table private.release_rights (
  user_id uuid references auth.users on delete cascade,
  app text references private.release_apps on delete cascade,
  primary key (user_id, app)
);

create index on private.release_rights (app);

alter table private.release_apps enable row level security;
alter table private.release_rights enable row level security;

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
to authenticated, service_role;

-- A token is long and random, so a quick hash is enough to make a leaked table useless.
create table private.release_tokens (
  id bigint generated always as identity primary key,
  app text not null references private.release_apps on delete cascade,
  label text not null check (char_length(label) between 1 and 60),
  token_hash text not null unique,
  created_at timestamptz not null default now(),
  last_used_at timestamptz,
  -- The history names a token by its label.
  unique (app, label)
);

alter table private.release_tokens enable row level security;

select private.log_admin_writes(
  'private.release_tokens',
  noun => 'release token',
  name => $$subject.app || ': ' || subject.label$$,
  verb => $$case when old.id is null then 'Issued' else 'Revoked' end$$,
  leave_out => '{token_hash,last_used_at}'
);

create function private.release_token_hash(token text)
returns text
language sql
stable
return encode(sha256(convert_to(token, 'UTF8')), 'hex');

-- This answer is the only time that the token is seen.
create function public.issue_release_token(app_name text, token_label text)
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  token constant text := 'efie_' || replace(gen_random_uuid()::text || gen_random_uuid(), '-', '');
begin
  perform private.require_admin();
  perform private.require_release_app(app_name);

  insert into private.release_tokens (app, label, token_hash)
  values (app_name, private.one_line(token_label), private.release_token_hash(token));
  return token;
exception
  when check_violation or not_null_violation then
    raise sqlstate 'PT400' using message = 'Give the token a name of up to 60 characters.';
  when unique_violation then
    raise sqlstate 'PT409' using message = 'This app already has a token with this name.';
end;
$$;

create function public.revoke_release_token(token_id bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_admin();
  delete from private.release_tokens where id = token_id;
$$;

-- For the site server. Null for a token that was never issued, or was revoked.
create function public.use_release_token(token text)
returns jsonb
language sql
security definer
set search_path = ''
as $$
  update private.release_tokens
  set last_used_at = now()
  where token_hash = private.release_token_hash(token)
  returning jsonb_build_object('app', app, 'label', label);
$$;

grant execute on function public.use_release_token to service_role;

create function public.admin_release_teams()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  select to_jsonb(array(
    select jsonb_build_object(
      'app', name,
      'people', array(
        select jsonb_build_object('id', users.id, 'name', full_name, 'email', email)
        from private.release_rights
        join auth.users on users.id = user_id
        join private.members on members.id = user_id
        where app = release_apps.name
        order by email
      ),
      'tokens', array(
        select jsonb_build_object(
          'id', id, 'label', label, 'createdAt', created_at, 'lastUsedAt', last_used_at
        )
        from private.release_tokens
        where app = release_apps.name
        order by id
      )
    )
    from private.release_apps
    order by name
  ));
$$;

grant execute
on function public.issue_release_token, public.revoke_release_token, public.admin_release_teams
to authenticated, service_role;

-- For the site server, which sees a preview's cookie with each page but no access token.
create function public.login_may_release(login_id uuid, app_name text)
returns boolean
language sql
stable
security definer
set search_path = ''
as $$
  select exists (
    select
    from auth.sessions
    join private.members on members.id = user_id
    where sessions.id = login_id
      and not is_suspended
      and (
        role = 'admin'
        or user_id in (select user_id from private.release_rights where app = app_name)
      )
  );
$$;

grant execute on function public.login_may_release to service_role;

select private.declare_personal_data(
  'private.release_rights', 'user_id', label => 'Rights to release an app'
);
