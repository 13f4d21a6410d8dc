-- Repeats the column grants, so that neither is the only guard. On an insert, old is all null.
create function private.keep_listing_record()
returns trigger
language plpgsql
as $$
begin
  new.image_url := old.image_url;
  new.latitude := old.latitude;
  new.longitude := old.longitude;
  new.is_sample := coalesce(old.is_sample, false);
  new.version := coalesce(old.version, 1);
  new.created_at := coalesce(old.created_at, now());
  new.updated_at := now();
  new.published_at := old.published_at;

  -- Whatever date a lister sends, it means "still available now".
  if new.confirmed_at is distinct from old.confirmed_at then
    new.confirmed_at := now();
  end if;

  return new;
end;
$$;

create trigger keep_listing_record
before insert or update on public.properties
for each row when (private.is_browser_request())
execute function private.keep_listing_record();

-- Triggers fire in the order of their names, so this one has the last word.
create function private.stamp_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.agent_id := private.agent_id_of(new.owner_id);

  if new.status not in ('Draft', 'Withdrawn') then
    new.published_at := coalesce(new.published_at, now());
    new.confirmed_at := coalesce(new.confirmed_at, now());
  end if;

  -- A change made by another trigger, such as a new cover, is no conflict for an open editor.
  if tg_op = 'UPDATE' and pg_trigger_depth() = 1 then
    new.version := old.version + 1;
    new.updated_at := now();

    if new.status in ('Available', 'Under Offer') and new.status <> old.status then
      new.confirmed_at := now();
    end if;
  end if;

  return new;
end;
$$;

create trigger stamp_listing
before insert or update on public.properties
for each row execute function private.stamp_listing();

create function private.attach_agent_to_listings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.properties
  set agent_id = new.id
  where owner_id = new.user_id;
  return null;
end;
$$;

create trigger attach_agent_to_listings
after insert on public.agents
for each row execute function private.attach_agent_to_listings();
