-- An access token stays valid for its hour whatever becomes of its login. Auth deletes the session
-- on a logout, a new password and a deletion, so that row decides.
create function private.has_open_login()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from auth.sessions
    where id = (auth.jwt() ->> 'session_id')::uuid
  );
end;
$$;

grant execute on function private.has_open_login to authenticated;

-- The API calls this before every request (a migration sets PostgREST's `db_pre_request`), which
-- covers each table, view and function at once. It does so in the caller's role, which can name
-- nothing in `private`. False is for a visitor.
create function public.require_open_login()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  if auth.uid() is not null and not private.has_open_login() then
    raise sqlstate 'PT401'
    using message = 'Your login has ended. Please log in again.', detail = 'login_ended';
  end if;
  return auth.uid() is not null;
end;
$$;

grant execute on function public.require_open_login to anon, authenticated, service_role;

-- Storage and Realtime do not go through that API, so their tables need the rule as a policy.
create function private.refuse_ended_logins(target regclass)
returns void
language plpgsql
as $$
begin
  execute format(
    'create policy "An ended login is refused" on %s as restrictive for all to authenticated
     using ((select private.has_open_login()))',
    target
  );
end;
$$;

select private.refuse_ended_logins('storage.objects');

-- A well-formed hash that no password has. Auth lets any login of an account without a password
-- set one. With this in its place it asks for the current password, unless the login came by mail.
create function private.no_password()
returns text
language sql
immutable
return '$2a$10$' || repeat('.', 53);

-- Anyone can register any address, so confirming one does not vouch for its password. That waits
-- here until the confirmer shows the key that the registering browser made.
create table private.unproven_passwords (
  user_id uuid primary key references auth.users on delete cascade,
  hash text not null,
  registration_key text not null
);

alter table private.unproven_passwords enable row level security;

select private.declare_personal_data(
  'private.unproven_passwords', 'user_id', withheld => 'It is the hash of a password.'
);

create function private.withhold_password()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.unproven_passwords
  select new.id, new.encrypted_password, new.raw_user_meta_data ->> 'registration_key'
  where new.encrypted_password <> ''
    and new.raw_user_meta_data ->> 'registration_key' <> ''
  on conflict do nothing;

  new.encrypted_password := private.no_password();
  return new;
end;
$$;

-- An account that an operator makes is confirmed without any mail, and keeps its password.
create trigger withhold_password
before update of email_confirmed_at on auth.users
for each row
when (
  old.email_confirmed_at is null
  and new.email_confirmed_at is not null
  and coalesce(old.confirmation_sent_at, old.recovery_sent_at) is not null
)
execute function private.withhold_password();

create function private.fill_missing_password()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.encrypted_password := private.no_password();
  return new;
end;
$$;

create trigger fill_missing_password
before insert or update of encrypted_password, email_confirmed_at on auth.users
for each row
when (new.email_confirmed_at is not null and coalesce(new.encrypted_password, '') = '')
execute function private.fill_missing_password();

-- There is one try, and a password chosen since is never replaced.
create function public.keep_registered_password(registration_key text)
returns void
language sql
security definer
set search_path = ''
as $$
  with unproven as (
    delete from private.unproven_passwords
    where user_id = auth.uid()
    returning *
  )
  update auth.users
  set encrypted_password = unproven.hash
  from unproven
  where users.id = unproven.user_id
    and unproven.registration_key = keep_registered_password.registration_key
    and users.encrypted_password = private.no_password();
$$;

grant execute on function public.keep_registered_password to authenticated, service_role;
