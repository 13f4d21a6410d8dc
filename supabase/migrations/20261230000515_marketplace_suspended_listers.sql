-- PL/pgSQL, so that an import does not plan it again for each row.
create or replace function private.is_hidden_listing(listing_id bigint)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from public.properties
    left join public.property_moderation on property_id = id
    where id = listing_id
      and (is_hidden or is_held or private.is_suspended(owner_id))
  );
end;
$$;

-- Brings the search, savers and bookings into line with whether an account is suspended.
create function private.apply_suspension(account uuid)
returns void
language plpgsql
as $$
begin
  perform private.index_listing(id)
  from public.properties
  where owner_id = account;

  perform private.update_savers(properties)
  from public.properties
  where owner_id = account
    and id in (select property_id from public.saved_properties);

  -- A suspended seeker can no longer call off a viewing, so theirs go too.
  update public.bookings
  set
    status = 'Cancelled',
    cancelled_by = 'site',
    status_note = case account
      when host_id then 'The host cannot take appointments at present.'
      else 'The person who booked it cannot keep appointments at present.'
    end
  where account in (host_id, tenant_id)
    and private.is_upcoming(bookings)
    and private.is_suspended(account);
end;
$$;

create function private.follow_suspension()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.apply_suspension(new.user_id);
  return null;
end;
$$;

create trigger follow_suspension
after update on public.user_roles
for each row when ((old.suspended_at is null) <> (new.suspended_at is null))
execute function private.follow_suspension();

select private.apply_suspension(user_id)
from public.user_roles
where suspended_at is not null;
