-- Creates or replaces the caller's profile and contact together. It runs as the caller, so every
-- policy, grant and trigger applies. `profile` is keyed by the columns of the two tables.
create function public.save_agent_profile(profile jsonb)
returns bigint
language plpgsql
set search_path = ''
as $$
declare
  saved_id bigint;
begin
  insert into public.agents (
    name, title, image_url, summary, experience, expertise, operating_areas, licence_number,
    consultation_fee
  )
  select
    name, title, image_url, summary, experience, coalesce(expertise, '{}'),
    coalesce(operating_areas, '{}'), licence_number, consultation_fee
  from jsonb_populate_record(null::public.agents, profile)
  on conflict (user_id) do update
  set
    name = excluded.name,
    title = excluded.title,
    image_url = excluded.image_url,
    summary = excluded.summary,
    experience = excluded.experience,
    expertise = excluded.expertise,
    operating_areas = excluded.operating_areas,
    licence_number = excluded.licence_number,
    consultation_fee = excluded.consultation_fee
  returning id into saved_id;

  insert into public.agent_contacts (agent_id, phone, whatsapp, email)
  values (saved_id, profile ->> 'phone', profile ->> 'whatsapp', profile ->> 'email')
  on conflict (agent_id) do update
  set phone = excluded.phone, whatsapp = excluded.whatsapp, email = excluded.email;

  return saved_id;
end;
$$;

grant execute on function public.save_agent_profile to authenticated, service_role;

create index on public.agents (private.file_at(image_url));

create function private.is_public_agent_photo(object_path text)
returns boolean
language sql
stable
return exists (
  select
  from public.agents
  join private.published_agents using (id)
  where private.file_at(agents.image_url) = 'agent-photos/' || object_path
    -- A profile can name any address.
    and split_part(object_path, '/', 1) in (agents.user_id::text, 'samples')
);
