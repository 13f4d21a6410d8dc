create table public.saved_searches (
  id bigint generated always as identity primary key,
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  name text not null check (char_length(name) <= 80 and name ~ '\S'),
  -- The results page's query, as an object of strings.
  query jsonb not null check (octet_length(query::text) <= 2000),
  is_mailed boolean not null default true,
  -- Only a listing published after this is news.
  mailed_since timestamptz not null default now(),
  created_at timestamptz not null default now(),
  unique (user_id, query)
);

create function private.prepare_saved_search()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  most constant integer := 20;
begin
  -- Its lock also makes one user's simultaneous saves count one after another.
  perform private.limit_rate('saved_searches', new.user_id::text, 200, '1 hour');
  new.name := private.one_line(new.name);

  if tg_op = 'UPDATE' then
    if new.is_mailed and not old.is_mailed then
      new.mailed_since := now();
    end if;
    return new;
  end if;

  if jsonb_typeof(new.query) <> 'object' then
    raise check_violation using message = 'A search is an object of filters.';
  end if;

  -- Another page, order or view of the same results is the same search.
  new.query := (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each_text(new.query - '{page,sort,view}'::text[])
    where value <> ''
  );

  if (select count(*) from public.saved_searches where user_id = new.user_id) >= most then
    raise sqlstate 'PT409' using message = format(
      'You can keep up to %s saved searches. Delete one to save another.', most
    );
  end if;

  return new;
end;
$$;

create trigger prepare_saved_search
before insert or update on public.saved_searches
for each row execute function private.prepare_saved_search();

-- An unsubscribe link switches off every search. Asking for mail again switches on only that one.
create function private.resume_search_mail()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not private.takes_mail(new.user_id, 'saved-searches') then
    perform private.resume_mail(new.user_id, 'saved-searches');

    update public.saved_searches
    set
      is_mailed = (id = new.id),
      mailed_since = now()
    where user_id = new.user_id;
  end if;
  return null;
end;
$$;

create trigger resume_search_mail
after insert or update of is_mailed on public.saved_searches
for each row when (new.is_mailed)
execute function private.resume_search_mail();

alter table public.saved_searches enable row level security;

grant all on public.saved_searches to service_role;

grant select, insert (name, query, is_mailed), update (name, is_mailed), delete
on public.saved_searches
to authenticated;

select private.explain_suspension_on('public.saved_searches');

create policy "Users read their own saved searches"
on public.saved_searches for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users keep their own saved searches"
on public.saved_searches for all to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

create function public.saved_search_list()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object(
      'id', saved.id,
      'name', saved.name,
      'query', saved.query,
      'isMailed', saved.is_mailed and private.takes_mail(saved.user_id, 'saved-searches'),
      'filters', private.describe_search_filters(filters),
      'total', private.count_matches(filters)
    )
    from public.saved_searches as saved
    cross join private.parse_search_filters(saved.query) as filters
    where saved.user_id = auth.uid()
    order by saved.id desc
  ));
$$;

grant execute on function public.saved_search_list to authenticated, service_role;

insert into private.mail_topics (name, label)
values ('saved-searches', 'New matches for your saved searches');

insert into private.notice_kinds (name, channels, topic)
values ('search_digest', '{mail}', 'saved-searches');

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
  since constant timestamptz := greatest(saved.mailed_since, private.news_horizon());
  repeats constant bigint[] := private.repeats_among(filters, array(
    select property_id from private.matching_entries(filters) where published_at >= since and offer_group is not null
  ));
  ids bigint[];
begin
  with taken as (
    insert into private.digested_listings (user_id, property_id, published_at)
    select saved.user_id, entries.property_id, entries.published_at
    from private.matching_entries(filters) as entries
    join public.properties on properties.id = entries.property_id
    where entries.published_at >= since
      and entries.property_id <> all (repeats)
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

  perform private.raise_notice(
    recipient,
    'search_digest',
    case cardinality(all_ids)
      when 1 then '1 new property matches your saved searches'
      else cardinality(all_ids) || ' new properties match your saved searches'
    end,
    case cardinality(all_ids)
      when 1 then '/properties/' || all_ids[1]
      else '/dashboard/saved-searches'
    end,
    array_to_string(sections, e'\n\n')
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

select private.declare_personal_data('public.saved_searches', 'user_id', label => 'Saved searches');
select private.declare_personal_data('private.digest_turns', 'user_id');
select private.declare_personal_data('private.digested_listings', 'user_id');
