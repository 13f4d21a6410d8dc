insert into private.mail_topics (name, label)
values ('saved-properties', 'Changes to your saved properties');

insert into private.notice_kinds (name, channels, topic)
values
  ('price_drop', '{inbox,mail}', 'saved-properties'),
  ('left_market', '{inbox,mail}', 'saved-properties');

create function private.is_on_market(listing public.properties)
returns boolean
language sql
stable
return listing.status in ('Available', 'Under Offer') and not private.is_hidden_listing(listing.id);

-- "GH₵2,500 a month"
create function private.price_phrase(price bigint, period text)
returns text
language sql
immutable
return coalesce(
  private.format_money(price) || case period
    when 'month' then ' a month'
    when 'year' then ' a year'
    when 'term' then ' for the whole term'
    else ''
  end,
  'Price on request'
);

-- Monthly and yearly prices compare with each other. A rent never compares with a sale.
create function private.is_cheaper(price bigint, period text, former bigint, former_period text)
returns boolean
language sql
immutable
return case
  when period is not distinct from former_period then price < former
  when (period, former_period) = ('month', 'year') then price * 12 < former
  when (period, former_period) = ('year', 'month') then price < former * 12
end is true;

create function private.start_watching()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  select price, price_period, price, price_period, private.is_on_market(properties)
  into new.saved_price, new.saved_period, new.known_price, new.known_period, new.known_on_market
  from public.properties
  where id = new.property_id;
  return new;
end;
$$;

create trigger start_watching
before insert on public.saved_properties
for each row execute function private.start_watching();

-- Limited for each listing, so that a lister cannot flood its savers by changing it to and fro.
create function private.may_tell_savers(type text, listing_id bigint)
returns boolean
language sql
return private.try_rate(type, listing_id::text, 3, '1 day');

create function private.tell_saver(
  saver uuid,
  listing public.properties,
  type text,
  subject text,
  message text,
  link text
)
returns void
language plpgsql
as $$
begin
  if saver <> listing.owner_id then
    perform private.raise_notice(
      saver, type, subject, link,
      body => message, summary => message, about => jsonb_build_object('property_id', listing.id)
    );
  end if;
end;
$$;

create function private.tell_of_price_drop(listing public.properties)
returns void
language plpgsql
as $$
declare
  dearer constant public.saved_properties[] := array(
    select saved_properties
    from public.saved_properties
    where property_id = listing.id
      and private.is_cheaper(listing.price, listing.price_period, known_price, known_period)
  );
begin
  if cardinality(dearer) > 0 and private.may_tell_savers('price_drop', listing.id) then
    perform private.tell_saver(
      user_id,
      listing,
      'price_drop',
      'Price drop: ' || listing.title,
      format(
        '“%s” is now %s, down from %s.',
        private.one_line(listing.title),
        private.price_phrase(listing.price, listing.price_period),
        private.price_phrase(known_price, known_period)
      ),
      '/properties/' || listing.id
    )
    from unnest(dearer);
  end if;

  -- A spell of "Price on request" leaves the last stated price to compare with.
  update public.saved_properties
  set
    known_on_market = true,
    known_price = coalesce(listing.price, known_price),
    known_period = case when listing.price is null then known_period else listing.price_period end
  where property_id = listing.id;
end;
$$;

-- Takes the listing as it was while public, so that no word of a draft is given away.
create function private.tell_of_leaving(listing public.properties, outcome text)
returns void
language plpgsql
as $$
declare
  still_opens constant boolean := outcome in ('Let', 'Sold');
  savers uuid[];
begin
  with told as (
    update public.saved_properties
    set known_on_market = false
    where property_id = listing.id
      and known_on_market
    returning user_id
  )
  select array_agg(user_id) into savers from told;

  if savers is not null and private.may_tell_savers('left_market', listing.id) then
    perform private.tell_saver(
      saver,
      listing,
      'left_market',
      'No longer available: ' || listing.title,
      format(
        '“%s” has been %s.',
        private.one_line(listing.title),
        case when still_opens then lower(outcome) else 'taken off the market' end
      ),
      case when still_opens then '/properties/' || listing.id else '/dashboard/saved-properties' end
    )
    from unnest(savers) as saver;
  end if;
end;
$$;

create function private.watch_listing()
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

create trigger watch_listing
after update on public.properties
for each row when (
  (old.status, old.price, old.price_period) is distinct from (new.status, new.price, new.price_period)
)
execute function private.watch_listing();

-- Before, because afterwards the rows that name its savers are gone.
create trigger watch_deleted_listing
before delete on public.properties
for each row execute function private.watch_listing();

create function private.watch_moderated_listing()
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

create trigger watch_moderated_listing
after insert or update or delete on public.property_moderation
for each row execute function private.watch_moderated_listing();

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
