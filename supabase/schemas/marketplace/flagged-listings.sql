-- What a listing is recognised by when it comes again. Text is folded.
create type private.likeness as (
  reference text,
  title text,
  title_words text[],
  -- The numbers and single letters of the title, which tell "Plot 12" from "Plot 13".
  labels text[],
  description_words text[],
  location_words text[],
  -- Its place, then those that hold it.
  place_ids integer[],
  listing_type text,
  category text,
  property_types text[],
  bedrooms smallint,
  bathrooms smallint,
  area integer,
  price bigint,
  latitude double precision,
  longitude double precision
);

-- Null when there are none.
create function private.distinct_words(phrase text, pattern text default '.')
returns text[]
language sql
stable
return (
  select array_agg(distinct word)
  from string_to_table(private.fold(phrase), ' ') as word
  where word ~ pattern
);

create function private.likeness_of(listing public.properties)
returns private.likeness
language plpgsql
stable
as $$
declare
  -- Without a location, the title is what says where it is. Any mention counts, unlike in search.
  words constant text := ' ' || private.fold(coalesce(listing.location, listing.title)) || ' ';
  named_place constant integer := (
    select id
    from private.place_names
    join public.places on id = place_id
    where (listing.place_id is null or listing.place_id in (city_id, region_id))
      and strpos(words, ' ' || phrase || ' ') > 0
    order by kind = 'neighbourhood' desc, kind = 'city' desc, length(phrase) desc, id
    limit 1
  );
begin
  return row(
    nullif(private.fold(listing.reference), ''),
    left(private.fold(listing.title), 255),
    private.distinct_words(listing.title),
    private.distinct_words(regexp_replace(listing.title, '(\d+)', ' \1 ', 'g'), '^(\d+|.)$'),
    private.distinct_words(listing.description),
    private.distinct_words(listing.location),
    (
      select array_remove(array[id, city_id, region_id], null)
      from private.place_paths
      where id = coalesce(named_place, listing.place_id)
    ),
    listing.listing_type,
    listing.category,
    private.find_property_types(listing.category, listing.subcategory, listing.title),
    listing.bedrooms,
    listing.bathrooms,
    coalesce(listing.area, listing.plot_width * listing.plot_length),
    coalesce(listing.monthly_price, listing.price),
    listing.latitude,
    listing.longitude
  )::private.likeness;
end;
$$;

-- From 0 with no word in common to 1 with all, or null when either has none.
create function private.shared_words(one text[], other text[])
returns numeric
language sql
immutable
strict
return (select count(*) from (select unnest(one) intersect select unnest(other)) as shared) * 2.0
  / (cardinality(one) + cardinality(other));

create function private.have_like_titles(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return extensions.levenshtein(one.title, other.title) <= length(one.title) / 8
  or private.shared_words(one.title_words, other.title_words) >= case
    when one.title_words <@ other.title_words or one.title_words @> other.title_words then 0.5
    else 0.75
  end;

create function private.have_like_descriptions(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return cardinality(one.description_words) >= 10
  and private.shared_words(one.description_words, other.description_words) >= 0.9;

-- Only a fact that both state can differ, so leaving one out disguises nothing.
create function private.have_different_facts(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return (
  one.listing_type <> other.listing_type
  or one.category <> other.category
  or one.bedrooms <> other.bedrooms
  or one.bathrooms <> other.bathrooms
  or abs(one.area - other.area) > 0.05 * greatest(one.area, other.area)
  -- Two published positions of one pin can be 0.004 degrees apart.
  or greatest(abs(one.latitude - other.latitude), abs(one.longitude - other.longitude)) > 0.005
  or not (one.place_ids <@ other.place_ids or one.place_ids @> other.place_ids)
  or not (one.labels <@ other.labels or one.labels @> other.labels)
  or not one.property_types && other.property_types
  or not one.location_words && other.location_words
) is true;

-- Listers reuse references, titles and descriptions, so none of them is enough against the facts.
create function private.is_same_listing(one private.likeness, other private.likeness)
returns boolean
language sql
immutable
return case
  when private.have_different_facts(one, other) then
    case when one.reference = other.reference then private.have_like_titles(one, other) end
  when one.reference = other.reference then true
  when abs(one.price - other.price) > 0.1 * greatest(one.price, other.price) then
    private.have_like_descriptions(one, other) and private.have_like_titles(one, other)
  when (one.title, one.price) = (other.title, other.price) then true
  when private.have_like_titles(one, other) then
    coalesce(private.shared_words(one.description_words, other.description_words) >= 0.3, true)
  else private.have_like_descriptions(one, other)
end is true;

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
    private.listing_card(listing) || '{"image": null, "featuredUntil": null, "reservedUntil": null, "isFeatured": false, "hasVerifiedAgent": false}',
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
-- A pin is written before its listing, which is not judged on that passing state.
create trigger hide_returning_listing
after insert or update of
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, plot_width, plot_length, place_id, location, price, price_period
on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hide_returning_listing();

-- Different listers do write the same title for like homes, so a copy must share more than that.
create function private.copies_hidden_listing(listing public.properties)
returns boolean
language plpgsql
stable
as $$
declare
  wanted_title constant text := private.fold(listing.title);
  wanted private.likeness;
  others constant private.likeness[] := array(
    select likeness
    from private.flagged_likenesses
    join private.flagged_listings on id = listing_id
    where (likeness).title = wanted_title
      and is_hidden
      and owner_id is distinct from listing.owner_id
  );
begin
  if cardinality(others) = 0 then
    return false;
  end if;

  wanted := private.likeness_of(listing);
  return exists (
    select
    from unnest(others) as other
    where not private.have_different_facts(other, wanted)
      and (other.reference = wanted.reference or private.have_like_descriptions(other, wanted))
  );
end;
$$;

-- A hidden listing that comes back under another account waits for an admin, and is not hidden:
-- a scam is often a copy of an honest listing, and this may be the honest one.
create function private.hold_copied_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if private.copies_hidden_listing(new)
    and (old.published_at is null or not private.copies_hidden_listing(old))
    and not private.is_trusted_lister(new.owner_id)
    and not private.is_hidden_listing(new.id)
  then
    perform private.put_on_hold(
      new,
      'held copy notices',
      'A listing of yours is like one that was hidden, so it waits for an admin’s approval'
    );
    perform private.notify_admins(
      'listings_copied',
      'Copies of another account’s hidden listings are waiting for approval',
      '/admin/approvals'
    );
  end if;
  return null;
end;
$$;

create trigger hold_copied_listing
after insert or update of
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, plot_width, plot_length, place_id, location
on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hold_copied_listing();

select private.declare_personal_data(
  'private.flagged_listings', 'owner_id',
  withheld => 'The admins'' record of other people''s reports',
  kept => 'The admins'' record of your reported or hidden listings stays, no longer tied to you.'
);

select private.declare_personal_data(
  'private.flagged_likenesses', 'listing_id',
  withheld => 'An index of the listings'
);

insert into private.notice_kinds (name, channels, topic)
values
  ('listings_returned', '{inbox}', null),
  ('listings_copied', '{inbox}', null);
