-- The metadata is whatever the browser sent. A value that does not fit is dropped, because an
-- error here would refuse the whole sign-up with no useful message.
create function private.create_account()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  metadata constant jsonb := new.raw_user_meta_data;
  given_name text;
begin
  if jsonb_typeof(metadata -> 'full_name') = 'string' then
    given_name := left(trim(regexp_replace(metadata ->> 'full_name', '\s+', ' ', 'g')), 120);
  end if;

  insert into public.profiles (id, full_name)
  values (new.id, nullif(given_name, ''))
  on conflict (id) do update
  set full_name = excluded.full_name;

  insert into public.profile_details (user_id, phone, newsletter)
  values (
    new.id,
    substring(metadata ->> 'phone' from '^\+[1-9][0-9]{7,14}$'),
    coalesce(metadata -> 'newsletter' = 'true', false)
  )
  on conflict (user_id) do update
  set phone = excluded.phone, newsletter = excluded.newsletter;

  insert into public.user_roles (user_id, role)
  values (new.id, case when metadata ->> 'role' = 'landlord' then 'landlord' else 'user' end)
  on conflict (user_id) do update
  set role = excluded.role;

  return new;
end;
$$;

create trigger create_account
after insert on auth.users
for each row execute function private.create_account();
