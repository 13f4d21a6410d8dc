-- A rating and a count of sales are not stored here: they are worked out from the agent's listings.
create table public.agents (
  id bigint generated always as identity primary key,
  user_id uuid not null unique default auth.uid() references auth.users on delete cascade,
  name text not null check (char_length(name) <= 120 and name ~ '\S'),
  title text check (char_length(title) <= 120),
  image_url text check (
    char_length(image_url) <= 500 and image_url like '/storage/v1/object/public/%'
  ),
  summary text check (char_length(summary) <= 1000),
  experience smallint check (experience between 0 and 70),
  expertise text[] not null default '{}' check (
    cardinality(expertise) <= 12
    and char_length(expertise::text) <= 600
    and array_position(expertise, null) is null
  ),
  operating_areas text[] not null default '{}' check (
    cardinality(operating_areas) <= 20
    and char_length(operating_areas::text) <= 1000
    and array_position(operating_areas, null) is null
  ),
  licence_number text check (char_length(licence_number) between 1 and 40),
  -- In pesewas. Null is "not stated".
  consultation_fee bigint check (consultation_fee between 0 and 1e7),
  is_sample boolean not null default false,
  created_at timestamptz not null default now()
);

-- What the agent chooses to publish, never copied from their account.
create table public.agent_contacts (
  agent_id bigint primary key references public.agents on delete cascade,
  phone text check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  whatsapp text check (whatsapp ~ '^\+[1-9][0-9]{7,14}$'),
  email text check (char_length(email) <= 254 and email ~ '^[^\s@?&]+@[^\s@?&]+\.[^\s@?&]+$')
);

create function private.agent_id_of(account_id uuid)
returns bigint
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (select id from public.agents where user_id = account_id);
end;
$$;

grant execute on function private.agent_id_of to authenticated;

-- Repeats the column grants below, so that neither is the only guard.
create function private.keep_agent_record()
returns trigger
language plpgsql
as $$
begin
  new.is_sample := coalesce(old.is_sample, false);
  new.created_at := coalesce(old.created_at, now());
  return new;
end;
$$;

create trigger keep_agent_record
before insert or update on public.agents
for each row when (private.is_browser_request())
execute function private.keep_agent_record();

alter table public.agents enable row level security;
alter table public.agent_contacts enable row level security;

grant all on public.agents, public.agent_contacts to service_role;
grant select on public.agents, public.agent_contacts to anon, authenticated;

grant
  insert (
    name, title, image_url, summary, experience, expertise, operating_areas, licence_number,
    consultation_fee
  ),
  update (
    name, title, image_url, summary, experience, expertise, operating_areas, licence_number,
    consultation_fee
  )
on public.agents to authenticated;

select private.explain_suspension_on('public.agents');

grant insert, update, delete on public.agent_contacts to authenticated;

select private.explain_suspension_on('public.agent_contacts');

create policy "Anyone reads agents"
on public.agents for select to anon, authenticated
using (not private.is_suspended(user_id));

create policy "Listers keep their own agent profile"
on public.agents for all to authenticated
using (user_id = (select auth.uid()) and (select private.is_lister()));

create policy "Anyone reads an agent's published contact"
on public.agent_contacts for select to anon, authenticated
using (exists (select from public.agents where agents.id = agent_id));

create policy "Agents keep their own contact"
on public.agent_contacts for all to authenticated
using (agent_id = (select private.agent_id_of(auth.uid())) and (select private.is_lister()));

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('agent-photos', 'agent-photos', false, 1048576, '{image/webp,image/jpeg,image/png}');

create policy "Users list their own agent photos"
on storage.objects for select to authenticated
using (bucket_id = 'agent-photos' and private.is_own_folder(name));

create policy "Listers keep their own folder of agent photos"
on storage.objects for all to authenticated
using (bucket_id = 'agent-photos' and private.is_own_folder(name) and (select private.is_lister()));

create table public.agent_verifications (
  agent_id bigint primary key references public.agents on delete cascade,
  verified_at timestamptz not null default now()
);

alter table public.agent_verifications enable row level security;

grant all on public.agent_verifications to service_role;
grant select on public.agent_verifications to authenticated;

create policy "Admins read verifications"
on public.agent_verifications for select to authenticated
using ((select private.is_admin()));

-- A verification vouches for one name with one licence.
create function private.clear_agent_verification()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.agent_verifications
  where agent_id = new.id;
  return null;
end;
$$;

create trigger clear_agent_verification
after update on public.agents
for each row when ((old.name, old.licence_number) is distinct from (new.name, new.licence_number))
execute function private.clear_agent_verification();

create view private.published_agents
with (security_invoker = true)
as
select
  agents.id,
  agents.name,
  agents.title,
  agents.image_url,
  agents.licence_number,
  agents.consultation_fee,
  agents.experience,
  agents.is_sample,
  agent_verifications.agent_id is not null as is_verified
from public.agents
left join public.agent_verifications on agent_verifications.agent_id = agents.id
where not private.is_suspended(agents.user_id);

create view private.published_contacts
with (security_invoker = true)
as
select user_id, name, phone, whatsapp, email
from public.agents
left join public.agent_contacts on agent_id = id;

-- Whom another team tells about something that was sent to an agent.
create function private.agent_recipient(agent bigint)
returns uuid
language sql
stable
return (select user_id from public.agents where id = agent and not private.is_suspended(user_id));

create policy "Agents read their own profile, and admins every profile"
on public.agents for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

select private.declare_personal_data('public.agents', 'user_id', label => 'Agent profile');
select private.declare_personal_data('public.agent_contacts', 'agent_id');
select private.declare_personal_data('public.agent_verifications', 'agent_id');
