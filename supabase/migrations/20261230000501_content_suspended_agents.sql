-- A suspended agent's profile is seen only by them and by admins.
alter policy "Anyone reads agents"
on public.agents
using (not private.is_suspended(user_id));

create policy "Agents read their own profile, and admins every profile"
on public.agents for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

alter policy "Anyone reads an agent's published contact"
on public.agent_contacts
using (exists (select from public.agents where agents.id = agent_id));

create or replace view private.published_agents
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

create or replace function private.agent_recipient(agent bigint)
returns uuid
language sql
stable
return (select user_id from public.agents where id = agent and not private.is_suspended(user_id));

-- The shape of `data` is Agent. One who is no longer a lister keeps the page that their listings
-- link to, without a way to reach them.
create or replace function public.agent_page(agent text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select coalesce(
    (
      select jsonb_build_object(
        'found', true,
        'title', concat_ws(', ', name, title),
        'description', left(private.one_line(summary), 200),
        'image', image_url,
        'jsonLd', jsonb_strip_nulls(jsonb_build_object(
          '@context', 'https://schema.org',
          '@type', 'RealEstateAgent',
          'name', name,
          'description', summary,
          'areaServed', operating_areas,
          'knowsAbout', expertise
        )),
        'data', private.agent_summary(agents) || jsonb_build_object(
          'licenceNumber', licence_number,
          'consultationFee', consultation_fee,
          'isActive', is_active,
          'phone', phone,
          'whatsapp', whatsapp,
          'email', email
        )
      )
      from public.agents
      cross join private.is_active_lister(user_id) as is_active
      left join public.agent_contacts on agent_id = id and is_active
      where id = substring(agent from '^[1-9][0-9]{0,17}$')::bigint
        and (not private.is_suspended(user_id) or user_id = auth.uid() or private.is_admin())
    ),
    '{"found": false, "title": "Agent not found", "data": null}'
  );
$$;

-- A licence stays taken while its holder is suspended.
create or replace function public.verify_agent(agent bigint, checked_name text, checked_licence text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  licence constant text := private.licence_key(checked_licence);
  account uuid;
  holder text;
begin
  perform private.require_admin();
  if licence is null then
    raise sqlstate 'PT400' using message = 'An agent needs a licence number to be verified.';
  end if;
  perform pg_advisory_xact_lock(hashtext('licence'), hashtext(licence));

  select user_id into account
  from public.agents
  where (id, name, licence_number) = (agent, checked_name, checked_licence)
  for share;
  if not found then
    raise sqlstate 'PT409'
    using message = 'This agent''s name or licence number has just changed. Please check it again.';
  end if;

  select name into holder
  from public.agents
  join public.agent_verifications on agent_id = id
  where id <> agent
    and private.licence_key(licence_number) = licence;
  if found then
    raise sqlstate 'PT409'
    using message = format('This licence number is already verified for %s.', holder);
  end if;

  insert into public.agent_verifications (agent_id) values (agent) on conflict do nothing;
  if found then
    perform private.tell_of_decision(account, 'agent_verified', 'You are now a verified agent');
  end if;
end;
$$;
