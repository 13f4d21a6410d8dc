-- The numbers that a listing shows.
create function private.published_numbers(listing_id bigint)
returns text[]
language plpgsql
stable
as $$
begin
  return (select array_remove(array[phone, whatsapp], null) from public.property_contacts where property_id = listing_id);
end;
$$;

-- It shows a number, and its lister has verified each one that it shows.
create function private.has_verified_number(listing public.properties)
returns boolean
language plpgsql
stable
as $$
begin
  return (nullif(private.published_numbers(listing.id), '{}') <@ private.verified_numbers(listing.owner_id)) is true;
end;
$$;

create function private.index_changed_contact()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (select from private.search_entries where property_id = old.property_id or property_id = new.property_id) then
    update private.search_entries
    set facets = private.facets_of(properties)
    from public.properties
    where id = property_id
      and id in (old.property_id, new.property_id);
  end if;
  return null;
end;
$$;

create trigger index_changed_contact
after insert or update or delete on public.property_contacts
for each row execute function private.index_changed_contact();

create function private.index_verified_number()
returns trigger
language plpgsql
as $$
begin
  update private.search_entries
  set facets = private.facets_of(properties)
  from public.properties
  where id = property_id
    and owner_id = coalesce(new.user_id, old.user_id)
    and coalesce(new.phone, old.phone) = any (private.published_numbers(id));
  return null;
end;
$$;

create trigger index_verified_number
after insert or delete on private.verified_phones
for each row execute function private.index_verified_number();

create function private.require_verified_numbers(lister uuid, shown text[])
returns void
language plpgsql
stable
as $$
declare
  verified constant text[] := private.verified_numbers(lister);
  unverified constant text := (select min(number) from unnest(shown) as number where number <> all (verified));
begin
  if (select requires_verified_number from public.marketplace_settings) and (verified = '{}' or unverified is not null) then
    raise sqlstate 'PT422' using message = case
      when private.sms_gateway() = 'off' then 'Publishing needs a verified number, and the site cannot send codes at present. Please contact support.'
      when unverified is null then 'Verify your mobile number under Profile before you publish.'
      else format('%s is not verified. A published listing can show only mobile numbers that its lister has verified under Profile.', unverified)
    end;
  end if;
end;
$$;

create function private.check_published_numbers()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_table_name = 'property_contacts' then
    -- The editor writes the contact again with every save.
    perform private.require_verified_numbers(owner_id, added)
    from public.properties
    cross join array_remove(array[new.phone, new.whatsapp], null) as added
    where id = new.property_id
      and status not in ('Draft', 'Withdrawn')
      and not is_sample
      and not added <@ coalesce(private.published_numbers(id), '{}');
  elsif coalesce(old.status, 'Draft') in ('Draft', 'Withdrawn') and not new.is_sample then
    perform private.require_verified_numbers(new.owner_id, private.published_numbers(new.id));
  end if;
  return new;
end;
$$;

-- Triggers fire in the order of their names, so `is_sample` has been put right by now.
create trigger require_verified_numbers
before insert or update of status on public.properties
for each row when (new.status not in ('Draft', 'Withdrawn') and private.is_browser_request())
execute function private.check_published_numbers();

create trigger require_verified_numbers
before insert or update on public.property_contacts
for each row when (private.is_browser_request())
execute function private.check_published_numbers();

create function private.refuse_without_sms()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if private.sms_gateway() = 'off' then
    raise sqlstate 'PT409' using message = 'Nobody can verify a number until the site has ARKESEL_API_KEY.';
  end if;
  return new;
end;
$$;

create trigger refuse_without_sms
before update on public.marketplace_settings
for each row when (new.requires_verified_number and not old.requires_verified_number)
execute function private.refuse_without_sms();
