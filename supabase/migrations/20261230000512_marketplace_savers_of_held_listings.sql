-- Savers are sent no title that an admin has yet to see.
create function private.under_approved_title(listing public.properties)
returns public.properties
language plpgsql
stable
as $$
begin
  listing.title := coalesce(
    (select title from private.approved_listings where property_id = listing.id),
    listing.title
  );
  return listing;
end;
$$;

-- After a decision about a listing or its lister. One whose changes wait has not left the market.
create function private.update_savers(listing public.properties)
returns void
language plpgsql
as $$
begin
  if private.is_on_market(listing) then
    perform private.tell_of_price_drop(listing);
  elsif private.is_suspended(listing.owner_id)
    or not exists (select from public.property_moderation where property_id = listing.id and is_held)
  then
    perform private.tell_of_leaving(private.under_approved_title(listing), null);
  end if;
end;
$$;

create or replace function private.watch_moderated_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.update_savers(properties)
  from public.properties
  where id in (old.property_id, new.property_id);
  return null;
end;
$$;

create or replace function private.watch_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_op = 'DELETE' or new.status not in ('Available', 'Under Offer') then
    perform private.tell_of_leaving(private.under_approved_title(old), new.status);
  elsif private.is_on_market(new) then
    perform private.tell_of_price_drop(new);
  end if;
  return old;
end;
$$;
