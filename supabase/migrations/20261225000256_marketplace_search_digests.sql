insert into private.mail_topics (name, label)
values ('saved-searches', 'New matches for your saved searches');

-- A user without a row is due.
create table private.digest_turns (
  user_id uuid primary key references auth.users on delete cascade,
  due_at timestamptz not null
);

-- Remembering what was sent, rather than up to when, misses no listing that commits late or that
-- comes to match after an edit.
create table private.digested_listings (
  user_id uuid references auth.users on delete cascade,
  property_id bigint references public.properties on delete cascade,
  published_at timestamptz not null,
  primary key (user_id, property_id)
);

create index on private.digested_listings (property_id);
create index on private.digested_listings (published_at);

alter table private.digest_turns enable row level security;
alter table private.digested_listings enable row level security;

-- A listing published before this is no longer news, and need not be remembered.
create function private.news_horizon()
returns timestamptz
language sql
stable
return now() - interval '90 days';

-- Gives the matches that the search's user has not been sent, newest first, and marks them as sent.
create function private.take_new_matches(saved public.saved_searches)
returns bigint[]
language plpgsql
set plan_cache_mode = force_custom_plan
as $$
declare
  filters constant private.search_filters := private.parse_search_filters(saved.query);
  ids bigint[];
begin
  with taken as (
    insert into private.digested_listings (user_id, property_id, published_at)
    select saved.user_id, entries.property_id, entries.published_at
    from private.matching_entries(filters) as entries
    join public.properties on properties.id = entries.property_id
    where entries.published_at >= greatest(saved.mailed_since, private.news_horizon())
      and properties.owner_id <> saved.user_id
    on conflict do nothing
    returning property_id, published_at
  )
  select array_agg(property_id order by published_at desc, property_id desc) into ids from taken;

  return ids;
end;
$$;

create function private.digest_section(search_name text, ids bigint[])
returns text
language sql
stable
as $$
  select concat_ws(
    e'\n',
    format('%s (%s new)', search_name, cardinality(ids)),
    string_agg(
      private.one_line(concat_ws(
        ' · ',
        '- ' || (card ->> 'title'),
        card ->> 'location',
        private.price_phrase((card ->> 'price')::bigint, card ->> 'pricePeriod')
      )),
      e'\n' order by ordinality
    ),
    case when cardinality(ids) > 10 then format('and %s more', cardinality(ids) - 10) end
  )
  from jsonb_array_elements(private.listing_cards(ids[:10])) with ordinality as listed (card);
$$;

create function private.send_search_digest(recipient uuid)
returns void
language plpgsql
as $$
declare
  saved public.saved_searches;
  ids bigint[];
  all_ids bigint[];
  sections text[];
begin
  for saved in
    select * from public.saved_searches where user_id = recipient and is_mailed order by id
  loop
    ids := private.take_new_matches(saved);
    continue when ids is null;
    all_ids := all_ids || ids;
    sections := sections || private.digest_section(saved.name, ids);
  end loop;

  if all_ids is null then
    return;
  end if;

  perform private.send_mail(
    recipient,
    case cardinality(all_ids)
      when 1 then '1 new property matches your saved searches'
      else cardinality(all_ids) || ' new properties match your saved searches'
    end,
    array_to_string(sections, e'\n\n'),
    case cardinality(all_ids)
      when 1 then '/properties/' || all_ids[1]
      else '/dashboard/saved-searches'
    end,
    'saved-searches'
  );
end;
$$;

-- Each user's turn comes once a day. A run takes only some of them, so that it stays short.
create function private.send_search_digests()
returns void
language plpgsql
as $$
declare
  recipient uuid;
begin
  for recipient in
    select user_id
    from (select distinct user_id from public.saved_searches where is_mailed) as searchers
    left join private.digest_turns using (user_id)
    where due_at is null or due_at <= now()
    order by due_at nulls first
    limit 100
  loop
    perform private.send_search_digest(recipient);

    insert into private.digest_turns (user_id, due_at)
    values (recipient, now() + interval '1 day')
    on conflict (user_id) do update set due_at = excluded.due_at;
  end loop;

  delete from private.digested_listings
  where published_at < private.news_horizon();
end;
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.send_search_digests', '2 minutes');
