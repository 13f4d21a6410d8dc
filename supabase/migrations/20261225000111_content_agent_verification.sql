create table public.agent_verifications (
  agent_id bigint primary key references public.agents on delete cascade,
  verified_at timestamptz not null default now()
);

alter table public.agent_verifications enable row level security;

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

-- Other teams' functions read this, never the tables behind it.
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
left join public.agent_verifications on agent_verifications.agent_id = agents.id;
