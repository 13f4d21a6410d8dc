-- A conversation goes with its sender's account, or with the samples. Its notifications name the
-- sender and would lead nowhere, so they go too.
create function private.drop_conversation_notices()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.notifications
  where metadata -> 'enquiry_id' in (select to_jsonb(id) from removed);
  return null;
end;
$$;

create trigger drop_conversation_notices
after delete on public.enquiries
referencing old table as removed
for each statement execute function private.drop_conversation_notices();
