-- The days for which a lister has paid to have a listing featured.
create table private.placements (
  payment_reference text primary key,
  property_id bigint not null references public.properties on delete cascade,
  ends_at timestamptz not null,
  -- Bought while the site took pretend money, and worth nothing once it does not.
  is_pretend boolean not null
);

create index on private.placements (property_id, ends_at);
create index on private.placements (ends_at);

alter table private.placements enable row level security;

create view private.running_placements
with (security_invoker = true)
as
select property_id, ends_at from private.placements
where ends_at > now() and (not is_pretend or (select private.payment_gateway()) = 'simulated');

create function private.placement_refusal(listing_id bigint)
returns text
language sql
stable
return case
  when not exists (select from private.search_entries where property_id = listing_id)
    then 'Only a listing that is in search can be featured.'
  when exists (select from private.running_placements where property_id = listing_id)
    then 'This listing is featured already.'
end;

-- What the caller would buy, or why they cannot. It is always one row.
create function private.placement_offer(listing_id bigint)
returns table (description text, price bigint, days integer, is_sample boolean, refusal text)
language sql
stable
as $$
  select
    format('Featured for %s %s: %s', featured_days, case featured_days when 1 then 'day' else 'days' end, title),
    featured_price,
    featured_days::integer,
    listing.is_sample,
    case
      when listing.id is null then 'That listing was not found.'
      when featured_price is null or private.payment_gateway() = 'off' then 'Featured listings are not on sale.'
      else private.placement_refusal(listing_id)
    end
  from public.marketplace_settings
  left join public.properties as listing on listing.id = listing_id and private.can_edit_listing(listing_id);
$$;

-- For a payment that has gone through. Gives the reason when it is too late for it.
create function private.start_placement(listing_id bigint, days integer, reference text, is_simulated boolean)
returns text
language plpgsql
as $$
declare
  refusal constant text := private.placement_refusal(listing_id);
begin
  insert into private.placements
  select reference, listing_id, now() + make_interval(days => days), is_simulated and private.payment_gateway() = 'simulated'
  where refusal is null;
  return refusal;
end;
$$;

create function private.end_placement(reference text)
returns void
language sql
as $$
  delete from private.placements where payment_reference = reference;
$$;

-- Paid placements that match lead a search, unless its visitor has chosen a price or distance order.
-- They take turns at the top, by the day so that pages stay put.
create function private.leading_ids(filters private.search_filters)
returns bigint[]
language plpgsql
stable
set plan_cache_mode = force_custom_plan
as $$
declare
  paid bigint[] := array(select property_id from private.running_placements);
begin
  if paid = '{}' or filters.is_loose or filters.sort not in ('newest', 'relevance') then
    return '{}';
  end if;

  paid := private.without(paid, private.repeats_among(filters, paid));
  return array(
    select property_id
    from private.matching_entries(filters)
    where property_id = any (paid)
    order by md5(concat(property_id, current_date))
  );
end;
$$;

select private.declare_personal_data('private.placements', 'property_id');
