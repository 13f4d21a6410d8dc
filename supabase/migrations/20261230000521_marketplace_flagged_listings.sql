-- A listing that has been reported or hidden. The row stays when the listing is deleted.
create table private.flagged_listings (
  id bigint primary key,
  owner_id uuid references auth.users on delete set null,
  -- As it was when it was last reported or hidden. The shape is ListingSummary.
  card jsonb not null,
  is_hidden boolean not null,
  hidden_reason text
);

-- Each form that it had then, or at its deletion, so that rewriting it first frees no other form.
create table private.flagged_likenesses (
  listing_id bigint not null references private.flagged_listings on delete cascade,
  likeness private.likeness not null
);

create index on private.flagged_listings (owner_id);
create index on private.flagged_likenesses (listing_id);
create index on private.flagged_likenesses (((likeness).title));

alter table private.flagged_listings enable row level security;
alter table private.flagged_likenesses enable row level security;

select private.declare_personal_data(
  'private.flagged_listings', 'owner_id',
  withheld => 'The admins'' record of other people''s reports',
  kept => 'The admins'' record of your reported or hidden listings stays, no longer tied to you.'
);
select private.declare_personal_data(
  'private.flagged_likenesses', 'listing_id',
  withheld => 'An index of the listings'
);

create function private.keep_likeness(listing public.properties)
returns void
language sql
as $$
  insert into private.flagged_likenesses (listing_id, likeness)
  select listing.id, private.likeness_of(listing)
  except
  select listing_id, likeness from private.flagged_likenesses where listing_id = listing.id;
$$;

create function private.flag_listing(listing public.properties)
returns void
language sql
as $$
  insert into private.flagged_listings (id, owner_id, card, is_hidden, hidden_reason)
  select
    listing.id,
    listing.owner_id,
    private.listing_card(listing) || '{"image": null, "isFeatured": false, "hasVerifiedAgent": false}',
    is_hidden is true,
    hidden_reason
  from (select) as always
  left join public.property_moderation on property_id = listing.id
  on conflict (id) do update
  set (card, is_hidden, hidden_reason) = (excluded.card, excluded.is_hidden, excluded.hidden_reason);

  select private.keep_likeness(listing);
$$;

create function private.flag_named_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.flag_listing(properties)
  from public.properties
  where id in (old.property_id, new.property_id);
  return null;
end;
$$;

create trigger flag_reported_listing
after insert on public.reports
for each row execute function private.flag_named_listing();

create trigger flag_hidden_listing
after insert or update on public.property_moderation
for each row when (new.is_hidden)
execute function private.flag_named_listing();

create trigger flag_restored_listing
after update or delete on public.property_moderation
for each row when (old.is_hidden)
execute function private.flag_named_listing();

create function private.remember_deleted_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if old.is_sample then
    delete from public.reports where property_id = old.id;
    delete from private.flagged_listings where id = old.id;
  elsif exists (select from private.flagged_listings where id = old.id) then
    perform private.keep_likeness(old);
  end if;
  return old;
end;
$$;

create trigger remember_deleted_listing
before delete on public.properties
for each row execute function private.remember_deleted_listing();

-- Once its lister's account is gone, only a report or a hide is a reason to remember a listing.
create function private.forget_unreported_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.flagged_listings
  where id = new.id
    and not exists (select from public.reports where property_id = new.id);
  return null;
end;
$$;

create trigger forget_unreported_listing
after update of owner_id on private.flagged_listings
for each row when (new.owner_id is null and not new.is_hidden)
execute function private.forget_unreported_listing();

-- The lister's other flagged listings that are the same as this one.
create function private.flagged_twins(listing public.properties)
returns bigint[]
language plpgsql
stable
as $$
declare
  wanted private.likeness;
begin
  if not exists (select from private.flagged_listings where owner_id = listing.owner_id) then
    return '{}';
  end if;

  wanted := private.likeness_of(listing);
  return array(
    select distinct listing_id
    from private.flagged_likenesses
    join private.flagged_listings on id = listing_id
    where owner_id = listing.owner_id
      and listing_id <> listing.id
      and private.is_same_listing(likeness, wanted)
  );
end;
$$;

-- A listing that is published as, or rewritten into, a hidden one is hidden. It also takes the
-- place of a deleted one, so that the reports follow it and restoring it lifts the hide.
create function private.hide_returning_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  twins bigint[] := private.flagged_twins(new);
  hidden_twin private.flagged_listings;
  deleted_twins bigint[];
begin
  -- One that was public in this form already is the admins' to judge, and they may have restored it.
  if twins <> '{}' and old.published_at is not null then
    twins := array(select unnest(twins) except select unnest(private.flagged_twins(old)));
  end if;
  if twins = '{}' then
    return null;
  end if;

  select * into hidden_twin from private.flagged_listings where id = any (twins) and is_hidden;
  if found then
    insert into public.property_moderation as earlier (property_id, is_hidden, hidden_reason)
    values (new.id, true, hidden_twin.hidden_reason)
    on conflict (property_id) do update
    set (is_hidden, hidden_reason, is_held) = (true, excluded.hidden_reason, false)
    where not earlier.is_hidden;

    if found and private.try_rate('returning listing notices', new.owner_id::text, 5, '1 hour') then
      perform private.tell_of_decision(
        new.owner_id,
        'listing_hide',
        format(
          'Your listing “%s” is hidden, because it repeats one that an admin hid',
          private.one_line(new.title)
        ),
        hidden_twin.hidden_reason,
        '/properties/' || new.id
      );
      perform private.notify_admins(
        'listings_returned',
        'Hidden listings were published again, and stay hidden',
        '/admin/listings?show=hidden'
      );
    end if;
  end if;

  deleted_twins := array(
    select twin from unnest(twins) as twin where not exists (select from public.properties where id = twin)
  );
  if deleted_twins <> '{}' then
    perform private.flag_listing(new);
    update public.reports set property_id = new.id where property_id = any (deleted_twins);
    update private.flagged_likenesses set listing_id = new.id where listing_id = any (deleted_twins);
    delete from private.flagged_listings where id = any (deleted_twins);
  end if;
  return null;
end;
$$;

-- Triggers fire in the order of their names, so this comes before a hold and the search index.
-- The editor takes a pin away to replace it, and a listing is not judged on that passing state.
create trigger hide_returning_listing
after insert or update of
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, plot_width, plot_length, place_id, location, price, price_period
on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hide_returning_listing();

select private.flag_listing(properties)
from public.properties
where id in (select property_id from public.reports)
  or id in (select property_id from public.property_moderation where is_hidden);
