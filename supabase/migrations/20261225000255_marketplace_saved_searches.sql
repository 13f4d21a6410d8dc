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

grant select, insert (name, query, is_mailed), update (name, is_mailed), delete
on public.saved_searches
to authenticated;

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

grant execute on function public.saved_search_list to authenticated;
