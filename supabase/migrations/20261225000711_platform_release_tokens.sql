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
        join public.profiles on profiles.id = user_id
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
to authenticated;
