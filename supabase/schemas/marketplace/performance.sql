-- Totals by day, and nothing about who was counted.
create table private.listing_counts (
  property_id bigint references public.properties on delete cascade,
  day date,
  shown integer not null,
  opened integer not null,
  calls integer not null,
  whatsapps integer not null,
  primary key (property_id, day)
);

alter table private.listing_counts enable row level security;

-- Cubot makes phones.
create function private.is_crawler()
returns boolean
language sql
stable
return nullif(current_setting('request.headers', true), '')::jsonb ->> 'user-agent'
  ~* '(?<!cu)bot\M|crawl|spider|slurp|lighthouse|inspectiontool|googleother|externalhit|preview|https?://';

-- A browser reports the listings that it has shown, opened and so on. Each counts once in a call,
-- and not for its lister or their colleagues.
create function public.count_interest(
  shown bigint[] default '{}',
  opened bigint[] default '{}',
  calls bigint[] default '{}',
  whatsapps bigint[] default '{}'
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ids constant bigint[] := shown || opened || calls || whatsapps;
begin
  if cardinality(ids) > 200 then
    raise sqlstate 'PT413' using message = 'Report at most 200 listings at a time.';
  end if;

  insert into private.listing_counts as counts
  select
    id, private.ghana_day(now()),
    (id = any (count_interest.shown) is true)::integer, (id = any (count_interest.opened) is true)::integer,
    (id = any (count_interest.calls) is true)::integer, (id = any (count_interest.whatsapps) is true)::integer
  from public.properties
  where id = any (ids)
    and private.is_crawler() is not true
    and private.is_public_listing(id, status)
    and (owner_id = auth.uid() or agency_id = private.agency_of(auth.uid())) is not true
  -- So that two reports cannot wait for each other.
  order by id
  on conflict (property_id, day) do update
  set (shown, opened, calls, whatsapps) = (
    counts.shown + excluded.shown, counts.opened + excluded.opened,
    counts.calls + excluded.calls, counts.whatsapps + excluded.whatsapps
  );
end;
$$;

grant execute on function public.count_interest to anon, authenticated, service_role;

create function private.prune_listing_counts()
returns void
language sql
as $$
  delete from private.listing_counts where day < private.ghana_day(now()) - 400;
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_listing_counts', '1 day');

-- All that has happened to the caller's listings since a day, with the agent whom it counts for.
create function private.own_interest(since date, listing_id bigint, agent uuid)
returns table (
  property_id bigint, lister uuid, day date,
  shown integer, opened integer, calls integer, whatsapps integer, enquiries integer, viewings integer
)
language sql
stable
as $$
  select *
  from (
    select id, owner_id, day, shown, opened, calls, whatsapps, 0, 0
    from public.properties
    join private.listing_counts on property_id = id
    where owner_id = auth.uid() or agency_id = (select private.owned_agency())
    union all
    select property_id, recipient_id, private.ghana_day(created_at), 0, 0, 0, 0, 1, 0
    from private.enquiry_times
    where recipient_id = auth.uid() or agency_id = (select private.owned_agency())
    union all
    select property_id, host_id, private.ghana_day(created_at), 0, 0, 0, 0, 0, 1
    from public.bookings
    where host_id = auth.uid() or agency_id = (select private.owned_agency())
  ) as interest (property_id, lister, day)
  where day >= since
    and (listing_id is null or property_id = listing_id)
    and (agent is null or lister = agent);
$$;

-- For a home with too few of its very type nearby: all in its place with as many bedrooms.
create function private.area_median(listing public.properties)
returns jsonb
language sql
stable
return (
  select jsonb_build_object('price', private.like_for_like_price(listing), 'median', median, 'count', count)
  from private.area_figures(
    listing.place_id,
    listing.is_sample,
    case listing.listing_type when 'For Sale' then 'buy' else 'rent' end,
    private.price_band(listing.category, listing.bedrooms)
  )
  where listing.category = 'Residential'
    and listing.bedrooms is not null
    and listing.price is not null
    and count >= 5
);

-- The shape is Performance. `days` ends with today, and is cut into at most 30 even steps.
create function public.performance_page(
  days integer default 30,
  page integer default 1,
  listing_id bigint default null,
  agent uuid default null
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with period as (
    select private.ghana_day(now()) - span + 1 as since, span, ceil(span / 30.0)::integer as step
    from least(greatest(days, 1), 390) as span
  ),
  sums as materialized (
    select
      property_id, lister, turn,
      grouping(property_id, lister, turn) as level,
      sum(opened) as opened,
      jsonb_build_object(
        'shown', coalesce(sum(shown), 0), 'opened', coalesce(sum(opened), 0),
        'calls', coalesce(sum(calls), 0), 'whatsapps', coalesce(sum(whatsapps), 0),
        'enquiries', coalesce(sum(enquiries), 0), 'viewings', coalesce(sum(viewings), 0)
      ) as counts
    from period
    cross join private.own_interest(since, listing_id, agent)
    cross join lateral (select (day - since) / step) as steps (turn)
    group by grouping sets ((), (property_id), (lister), (turn))
  ),
  nothing as (
    select jsonb_object_agg(name, 0) as counts
    from unnest('{shown,opened,calls,whatsapps,enquiries,viewings}'::text[]) as name
  ),
  listings as materialized (
    select id, owner_id, counts, row_number() over (order by opened desc nulls last, id desc) as place
    from public.properties
    left join sums on property_id = id and level = 3
    where (owner_id = auth.uid() or agency_id = (select private.owned_agency()))
      and published_at is not null
      and (listing_id is null or id = listing_id)
      and (agent is null or owner_id = agent)
  )
  select figures || jsonb_build_object(
    'totals', (select counts from sums where level = 7),
    'stepDays', step,
    'steps', array(
      select jsonb_build_object('day', since + turn * step, 'counts', coalesce(counted.counts, nothing.counts))
      from generate_series(0, (span - 1) / step) as turn
      left join (select turn, sums.counts from sums where level = 6) as counted using (turn)
      order by turn
    ),
    'agents', array(
      select jsonb_build_object(
        'id', user_id,
        'name', name,
        'listings', (select count(*) from listings where owner_id = user_id),
        'counts', coalesce((select counts from sums where lister = user_id and level = 5), nothing.counts),
        'unanswered', replies.unanswered,
        'replyMinutes', replies.minutes
      )
      from private.agency_agents as agents
      cross join lateral (
        select
          count(*) filter (where is_unanswered) as unanswered,
          ceil(extract(epoch from percentile_cont(0.5) within group (order by first_reply_at - created_at)) / 60) as minutes
        from private.enquiry_times
        where (recipient_id, agency_id) = (user_id, agents.agency_id)
          and private.ghana_day(created_at) >= since
      ) as replies
      where agents.agency_id = private.owned_agency()
        and listing_id is null
        and user_id = coalesce(agent, user_id)
      order by name, user_id
    ),
    'items', array(
      select jsonb_build_object(
        'id', id,
        'title', title,
        'status', status,
        'isForSale', listing_type = 'For Sale',
        'counts', coalesce(listings.counts, nothing.counts),
        'median', coalesce(private.neighbourhood_median(properties), private.area_median(properties))
      )
      from listings
      join public.properties using (id)
      where place between skipped + 1 and skipped + size
      order by place
    )
  )
  from period, nothing, private.paging((select count(*) from listings), page, 10);
$$;

grant execute on function public.performance_page to authenticated, service_role;

select private.declare_personal_data('private.listing_counts', 'property_id');
