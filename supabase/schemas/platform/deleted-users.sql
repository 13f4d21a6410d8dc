-- What no foreign key reaches. A trigger, so that it also follows a deletion by an operator.
create function private.erase_traces()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.discarded_folders (name)
  values (old.id)
  on conflict do nothing;

  -- Some keys join the id to something else, such as a conversation.
  delete from private.rate_uses
  where strpos(key, old.id::text) > 0;

  delete from auth.audit_log_entries
  where payload ->> 'actor_id' = old.id::text;

  delete from auth.flow_state
  where user_id = old.id;

  return null;
end;
$$;

create trigger erase_traces
after delete on auth.users
for each row execute function private.erase_traces();
