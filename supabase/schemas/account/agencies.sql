create table private.agencies (
  id bigint generated always as identity primary key,
  owner_id uuid not null unique references auth.users on delete cascade,
  name text not null check (char_length(name) <= 120 and name ~ '\S'),
  about text check (char_length(about) <= 1000),
  phone text check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  logo_url text check (logo_url ~ ('^/storage/v1/object/public/logos/' || owner_id || '/[\w-]{1,100}\.png$')),
  created_at timestamptz not null default now()
);

-- The owner is a member too. When a row goes, each team hands that agent's work to the owner.
create table private.agency_members (
  user_id uuid primary key references auth.users on delete cascade,
  agency_id bigint not null references private.agencies on delete cascade,
  joined_at timestamptz not null default now()
);

create index on private.agency_members (agency_id);

alter table private.agencies enable row level security;
alter table private.agency_members enable row level security;

create function private.agency_of(account uuid)
returns bigint
language sql
stable
return (select agency_id from private.agency_members where user_id = account);

-- As agency_of, and the member cannot leave until the caller commits.
create function private.hold_agency_of(account uuid)
returns bigint
language plpgsql
as $$
begin
  return (select agency_id from private.agency_members where user_id = account for share);
end;
$$;

-- PL/pgSQL keeps its plan between statements, and policies call this.
create function private.owned_agency()
returns bigint
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (select id from private.agencies where owner_id = auth.uid());
end;
$$;

grant execute on function private.owned_agency to authenticated, service_role;

create function private.require_agency_owner()
returns bigint
language plpgsql
stable
as $$
begin
  perform private.refuse_suspended_user();

  if private.owned_agency() is null or not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Only the owner of an agency can do this.';
  end if;
  return private.owned_agency();
end;
$$;

-- Refuses unless the caller owns an agency in which this agent can work. Gives the agency.
create function private.require_own_agent(agent uuid)
returns bigint
language plpgsql
as $$
begin
  if private.require_agency_owner() is distinct from private.hold_agency_of(agent)
    or not private.is_active_lister(agent)
  then
    raise sqlstate 'PT404' using message = 'That agent is not working in your agency.';
  end if;
  return private.owned_agency();
end;
$$;

create view private.agency_profiles
with (security_invoker = true)
as
select id, owner_id, name, about, phone, logo_url, not private.is_suspended(owner_id) as is_public
from private.agencies;

create view private.agency_agents
with (security_invoker = true)
as
select agency_id, user_id, private.display_name(user_id) as name, joined_at
from private.agency_members;

-- The shape is Team: whom the caller can give work to, themselves first. Null unless they own an agency.
create function public.agency_team()
returns jsonb
language sql
stable
security definer
set search_path = ''
return (
  select jsonb_build_object(
    'agencyId', agency_id,
    'agents', jsonb_agg(
      jsonb_build_object('id', user_id, 'name', agents.name, 'email', email)
      order by user_id <> auth.uid(), agents.name, user_id
    )
  )
  from private.agency_agents as agents
  join auth.users on users.id = user_id
  where agency_id = private.owned_agency()
  group by agency_id
);

-- Makes the caller's agency, or changes it.
create function public.save_agency(name text, about text default null, phone text default null, logo_url text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  agency bigint;
begin
  perform private.refuse_suspended_user();

  if not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Only a lister can start an agency.';
  elsif private.agency_of(auth.uid()) is distinct from private.owned_agency() then
    raise sqlstate 'PT403' using message = 'Leave your agency before you start another.';
  end if;

  insert into private.agencies as agencies (owner_id, name, about, phone, logo_url)
  values (
    auth.uid(),
    private.checked_words(private.one_line(save_agency.name), 'The name', 120),
    case when save_agency.about ~ '\S' then private.checked_words(save_agency.about, 'The description', 1000) end,
    nullif(save_agency.phone, ''),
    save_agency.logo_url
  )
  on conflict (owner_id) do update
  set (name, about, phone, logo_url) = (excluded.name, excluded.about, excluded.phone, excluded.logo_url)
  returning id into agency;

  insert into private.agency_members (user_id, agency_id)
  values (auth.uid(), agency)
  on conflict do nothing;
end;
$$;

-- An owner removes an agent, or an agent themselves.
create function public.remove_agent(agent uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  agency private.agencies;
begin
  perform private.refuse_suspended_user();
  select * into agency from private.agencies where id = private.agency_of(agent);

  if agent is distinct from auth.uid() and agency.id is distinct from private.require_agency_owner() then
    raise sqlstate 'PT404' using message = 'That agent is not in your agency.';
  elsif agent = agency.owner_id then
    raise sqlstate 'PT403' using message = 'An owner cannot leave their agency, but can close it.';
  end if;

  delete from private.agency_members where user_id = agent;
  if not found then
    return;
  elsif agent = auth.uid() then
    perform private.raise_notice(
      agency.owner_id, 'agent_left', private.display_name(agent) || ' has left your agency', '/dashboard/agency',
      'Their listings, leads and viewings are now with you.'
    );
  else
    perform private.raise_notice(agent, 'agent_removed', 'You are no longer in the agency ' || agency.name);
  end if;

  -- Where listing is by invitation, theirs has ended.
  update public.user_roles
  set role = 'user'
  where (user_id, role) = (agent, 'landlord')
    and private.lists_by_invitation()
    and not private.has_real_listings(agent);
end;
$$;

-- All the agency's work becomes the owner's own.
create function public.close_agency()
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  agency constant bigint := private.require_agency_owner();
begin
  perform public.remove_agent(user_id) from private.agency_members where agency_id = agency and user_id <> auth.uid();
  delete from private.agencies where id = agency;
end;
$$;

grant execute
on function public.agency_team, public.save_agency, public.remove_agent, public.close_agency
to authenticated, service_role;

create function private.leave_agency()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.agencies where owner_id = old.id;
  delete from private.agency_members where user_id = old.id;
  return old;
end;
$$;

-- Triggers fire in the order of their names, so the agency has its work back before any is erased.
create trigger leave_agency
before delete on auth.users
for each row execute function private.leave_agency();

create function private.count_own_logos()
returns bigint
language sql
stable
security definer
set search_path = ''
return (select count(*) from private.files_in(auth.uid()::text) where bucket_id = 'logos');

grant execute on function private.count_own_logos to authenticated;

create policy "Users list their own logos"
on storage.objects for select to authenticated
using (bucket_id = 'logos' and private.is_own_folder(name));

create policy "Listers keep their own folder of logos"
on storage.objects for all to authenticated
using (bucket_id = 'logos' and private.is_own_folder(name) and (select private.is_lister()));

-- Anyone can register, so without this the bucket is free hosting.
create policy "A user adds no more than ten logos"
on storage.objects as restrictive for insert to authenticated
with check (bucket_id <> 'logos' or not private.is_own_folder(name) or private.count_own_logos() < 10);

select private.declare_personal_data(
  'private.agencies', 'owner_id', label => 'Your agency, whose agents keep the listings in their charge'
);
select private.declare_personal_data(
  'private.agency_members', 'user_id', label => 'Your place in an agency, which keeps its listings and leads'
);
