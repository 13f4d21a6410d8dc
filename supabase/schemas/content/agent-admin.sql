select private.log_admin_writes(
  'public.agent_verifications',
  noun => 'agent',
  name => $$select concat_ws(', ', name, licence_number) from public.agents where id = subject.agent_id$$,
  verb => $$case when new.agent_id is null then 'Removed the verification of' else 'Verified' end$$,
  concerns => 'select user_id from public.agents where id = subject.agent_id',
  leave_out => '{agent_id,verified_at}'
);

-- "REAC/0123" and "reac 0123" are one licence.
create function private.licence_key(licence_number text)
returns text
language sql
stable
return nullif(replace(private.fold(licence_number), ' ', ''), '');

-- `show` is waiting, verified or unlicensed.
create function public.admin_agents(
  show text default 'waiting',
  search text default '',
  page integer default 1
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select agents.*, verified_at
    from public.agents
    left join public.agent_verifications on agent_id = id
    where private.holds_words(concat_ws(' ', name, licence_number), search)
      and show = case
        when verified_at is not null then 'verified'
        when private.licence_key(licence_number) is null then 'unlicensed'
        else 'waiting'
      end
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'name', name,
      'title', title,
      'licenceNumber', case when show <> 'unlicensed' then licence_number end,
      'areas', operating_areas,
      'verifiedAt', verified_at,
      'isSample', is_sample
    )
    from found
    order by name, id
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

-- Takes the name and the licence that the admin checked, which the agent may since have changed.
-- A licence stays taken while its holder is suspended.
create function public.verify_agent(agent bigint, checked_name text, checked_licence text)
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

create function public.unverify_agent(agent bigint, reason text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_admin();
  reason := private.checked_reason(reason);

  delete from public.agent_verifications where agent_id = agent;
  if found then
    perform private.tell_of_decision(
      user_id, 'agent_unverified', 'Your agent verification has been removed', reason
    )
    from public.agents
    where id = agent;
  end if;
end;
$$;

grant execute
on function public.admin_agents, public.verify_agent, public.unverify_agent
to authenticated, service_role;
