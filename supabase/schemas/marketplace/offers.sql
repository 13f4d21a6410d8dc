-- Listings of one property share a group. Each keeps its page, its lister and its enquiries.
create table private.offers (
  property_id bigint primary key references public.properties on delete cascade,
  group_id bigint not null,
  -- An admin joined it, so its photos no longer decide.
  is_confirmed boolean not null default false
);

create index on private.offers (group_id);
create sequence private.offer_groups;

-- Two listings that a lister or an admin has said are not one property.
create table private.separations (
  property_id bigint references public.properties on delete cascade,
  other_id bigint,
  primary key (property_id, other_id)
);

-- A lister's word against a match, until an admin has seen it.
create table private.match_disputes (
  property_id bigint primary key references public.properties on delete cascade,
  other_ids bigint[] not null,
  reason text
);

alter table private.offers enable row level security;
alter table private.separations enable row level security;
alter table private.match_disputes enable row level security;

-- The listing and the others of its property.
create function private.offer_ids(listing_id bigint)
returns bigint[]
language sql
stable
return array(
  select other.property_id
  from private.offers as own
  join private.offers as other using (group_id)
  where own.property_id = listing_id
  union
  select listing_id
);

-- Whether another offer on the market stands for this one: a cheaper one, or the one `beside` it.
create function private.is_repeat(listing_id bigint, beside bigint default null)
returns boolean
language sql
stable
return exists (
  select
  from private.offers as own
  join private.offers as other using (group_id)
  join private.search_entries as own_entry on own_entry.property_id = own.property_id
  join private.search_entries as entry on entry.property_id = other.property_id
  where own.property_id = listing_id
    and (
      other.property_id = beside
      or (coalesce(entry.comparison_price, 1e15), entry.property_id)
        < (coalesce(own_entry.comparison_price, 1e15), listing_id)
    )
);

create function private.index_offer()
returns trigger
language plpgsql
as $$
begin
  update private.search_entries
  set offer_group = new.group_id
  where property_id = coalesce(new.property_id, old.property_id);
  return null;
end;
$$;

create trigger index_offer
after insert or update of group_id or delete on private.offers
for each row execute function private.index_offer();

-- A search shows a property once, as the cheapest of its offers that match, or as one that is paid
-- for. This gives the other offers of these listings' properties.
create function private.repeats_among(filters private.search_filters, ids bigint[])
returns bigint[]
language plpgsql
stable
set plan_cache_mode = force_custom_plan
as $$
declare
  groups constant bigint[] := array(select group_id from private.offers where property_id = any (ids));
begin
  if groups = '{}' then
    return '{}';
  end if;

  return array(
    select property_id
    from (
      select property_id, row_number() over (
        partition by offer_group
        order by property_id not in (select property_id from private.running_placements), comparison_price, property_id
      )
      from private.matching_entries(filters)
      where offer_group = any (groups)
    ) as ranked
    where row_number > 1
  );
end;
$$;

-- Those on the market, the cheapest first.
create function private.open_offers(listing_id bigint)
returns setof public.properties
language sql
stable
as $$
  select properties.*
  from private.offers as own
  join private.offers as other using (group_id)
  join private.search_entries as entry on entry.property_id = other.property_id
  join public.properties on id = entry.property_id
  where own.property_id = listing_id
  order by comparison_price, id;
$$;

-- The shape is OfferSummary, and null for a property with one offer.
create function private.offer_summary(listing_id bigint)
returns jsonb
language plpgsql
stable
as $$
begin
  if not exists (select from private.offers where property_id = listing_id) then
    return null;
  end if;

  return (
    select jsonb_build_object(
      'count', count(distinct owner_id),
      'price', (array_agg(price order by coalesce(monthly_price, price), id))[1],
      'pricePeriod', (array_agg(price_period order by coalesce(monthly_price, price), id))[1]
    )
    from private.open_offers(listing_id)
    having count(distinct owner_id) > 1
  );
end;
$$;

-- The shape is Offer[]. It is empty unless another is on the market.
create function private.offers_of(listing_id bigint)
returns jsonb
language plpgsql
stable
as $$
begin
  return (
    select to_jsonb(array(
      select private.listing_card(offer) || jsonb_build_object(
        'lister', coalesce(
          (select name from private.published_agents where id = offer.agent_id),
          (select name from public.property_contacts where property_id = offer.id)
        ),
        'confirmedAt', offer.confirmed_at
      )
      from private.open_offers(listing_id) as offer
      where exists (select from private.open_offers(listing_id) where id <> listing_id)
    ))
  );
end;
$$;

create function private.join_offers(listing_id bigint, other_id bigint, confirms boolean default false)
returns void
language sql
as $$
  insert into private.offers as offer (property_id, group_id, is_confirmed)
  select distinct id, joined.group_id, confirms and id in (listing_id, other_id)
  from unnest(private.offer_ids(listing_id) || private.offer_ids(other_id)) as id
  cross join (select nextval('private.offer_groups') offset 0) as joined (group_id)
  on conflict (property_id) do update
  set group_id = excluded.group_id, is_confirmed = offer.is_confirmed or excluded.is_confirmed;
$$;

create function private.separate_offer(listing_id bigint)
returns void
language sql
as $$
  insert into private.separations (property_id, other_id)
  select listing_id, unnest(array_remove(private.offer_ids(listing_id), listing_id))
  on conflict do nothing;

  delete from private.offers where property_id = listing_id;
$$;

-- The listing stands alone at once, unless an admin has joined it already.
create function public.dispute_match(listing_id bigint, reason text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  others constant bigint[] := array_remove(private.offer_ids(listing_id), listing_id);
begin
  perform private.refuse_suspended_user();

  if not private.can_edit_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot edit this listing.';
  elsif others = '{}' then
    return;
  end if;

  insert into private.match_disputes (property_id, other_ids, reason)
  values (listing_id, others, private.checked_reason(reason))
  on conflict (property_id) do update set (other_ids, reason) = (excluded.other_ids, excluded.reason);

  perform private.separate_offer(listing_id) from private.offers where property_id = listing_id and not is_confirmed;
  perform private.notify_admins('matches_disputed', 'Listers have disputed matches', '/admin/matches');
end;
$$;

-- `show` is disputed or joined. An item's first listing is the one in dispute.
create function public.admin_matches(show text default 'disputed', page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select property_id || other_ids as ids, reason
    from private.match_disputes
    where show = 'disputed'
    union all
    select array_agg(property_id order by property_id), null
    from private.offers
    where show = 'joined'
    group by group_id
    having count(*) > 1
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object('id', ids[1], 'reason', reason, 'listings', array(
      select private.moderated_listing(properties)
      from unnest(ids) with ordinality as listed (id, turn)
      join public.properties using (id)
      order by turn
    ))
    from found
    order by ids[1] desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

create function public.join_listings(listing_id bigint, other_id bigint)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  pair constant bigint[] := array[listing_id, other_id];
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('offers'));

  if (select count(*) from public.properties where id = any (pair) and published_at is not null) < 2 then
    raise sqlstate 'PT404' using message = 'Give the numbers of two published listings.';
  elsif (select count(distinct listing_type = 'For Sale') from public.properties where id = any (pair)) > 1 then
    raise sqlstate 'PT400' using message = 'A sale and a rental cannot be set side by side.';
  end if;

  perform private.join_offers(listing_id, other_id, confirms => true);
  delete from private.match_disputes where property_id = any (pair);
  delete from private.separations as apart where array[property_id, apart.other_id] <@ private.offer_ids(listing_id);
  perform private.log_admin_action(format('Joined listings %s and %s', listing_id, other_id));
end;
$$;

create function public.split_listing(listing_id bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_admin();
  select private.separate_offer(listing_id);
  delete from private.match_disputes where property_id = listing_id;
  select private.log_admin_action(format('Split listing %s from its matches', listing_id));
$$;

grant execute
on function public.dispute_match, public.admin_matches, public.join_listings, public.split_listing
to authenticated, service_role;

insert into private.notice_kinds (name, channels, topic)
values ('matches_disputed', '{inbox}', null);

select private.declare_personal_data('private.offers', 'property_id', withheld => 'An index of the listings');
select private.declare_personal_data('private.separations', 'property_id', withheld => 'An index of the listings');
select private.declare_personal_data('private.match_disputes', 'property_id');
