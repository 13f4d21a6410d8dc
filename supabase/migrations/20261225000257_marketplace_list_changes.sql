-- Realtime cannot filter deletes, so the lists themselves are not published: everyone would hear
-- of every removal. A user follows their one row here, which any change to their lists touches.
create table public.list_changes (
  -- Realtime tells every subscriber the key of a deleted row, so the key is not the user.
  id bigint generated always as identity primary key,
  user_id uuid not null unique references auth.users on delete cascade,
  changed_at timestamptz not null default now()
);

alter table public.list_changes enable row level security;

grant select on public.list_changes to authenticated;

create policy "Users follow their own lists"
on public.list_changes for select to authenticated
using (user_id = (select auth.uid()));

alter publication supabase_realtime add table public.list_changes;

create function private.note_list_change()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Finds nobody when the lists are going with their account.
  insert into public.list_changes (user_id)
  select id from auth.users where id = coalesce(new.user_id, old.user_id)
  on conflict (user_id) do update set changed_at = now()
  where list_changes.changed_at <> now();
  return null;
end;
$$;

create trigger note_list_change
after insert or update or delete on public.favorites
for each row execute function private.note_list_change();

create trigger note_list_change
after insert or update or delete on public.saved_properties
for each row execute function private.note_list_change();

create trigger note_list_change
after insert or update or delete on public.saved_searches
for each row execute function private.note_list_change();
