-- Whom another team tells about something that was sent to an agent.
create function private.agent_recipient(agent bigint)
returns uuid
language sql
stable
return (select user_id from public.agents where id = agent);
