-- Nobody writes here through the API, so an admin cannot tidy their own record.
create table public.admin_actions (
  id bigint generated always as identity primary key,
  admin_id uuid references auth.users on delete set null,
  admin_name text not null,
  summary text not null,
  -- By column, the value before and the value after.
  changes jsonb not null default '{}',
  concerned_id uuid references auth.users on delete set null,
  created_at timestamptz not null default now()
);

create index on public.admin_actions (admin_id);
create index on public.admin_actions (concerned_id);

alter table public.admin_actions enable row level security;

grant all on public.admin_actions to service_role;
grant select on public.admin_actions to authenticated;

create policy "Admins read the log"
on public.admin_actions for select to authenticated
using ((select private.is_admin()));

create function private.log_admin_action(
  summary text,
  changes jsonb default '{}',
  concerned uuid default null
)
returns void
language sql
as $$
  insert into public.admin_actions (admin_id, admin_name, summary, changes, concerned_id)
  values (
    auth.uid(),
    case when auth.uid() is null then 'The operator' else private.display_name(auth.uid()) end,
    private.one_line(summary),
    changes,
    (select id from auth.users where id = concerned)
  );
$$;

-- Long values are cut, so that editing an article does not store it twice more.
create function private.changed_columns(before jsonb, after jsonb, leave_out text[])
returns jsonb
language sql
immutable
return (
  select coalesce(
    jsonb_object_agg(name, jsonb_build_array(left(before ->> name, 500), left(after ->> name, 500))),
    '{}'
  )
  from jsonb_object_keys(coalesce(after, before) - leave_out) as name
  where before ->> name is distinct from after ->> name
);

create function private.log_admin_write()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  summary text;
  concerned uuid;
begin
  if private.is_admin() and new::text is distinct from old::text then
    execute tg_argv[0] into summary, concerned using old, new, coalesce(new, old), tg_op;
  end if;

  if summary is not null then
    perform private.log_admin_action(
      summary, private.changed_columns(to_jsonb(old), to_jsonb(new), tg_argv[1]::text[]), concerned
    );
  end if;
  return null;
end;
$$;

-- Logs each row of a table that an admin adds, changes or removes, directly or through a function.
-- `name`, `verb`, `concerns` and `only_when` are SQL, and may read the rows `old`, `new` and
-- `subject`, which is the one that exists.
create function private.log_admin_writes(
  source regclass,
  noun text,
  name text,
  verb text default 'null',
  concerns text default 'null',
  leave_out text[] default '{}',
  only_when text default 'true'
)
returns void
language plpgsql
as $$
declare
  wording constant text := format(
    $query$
      select
        concat_ws(
          ' ',
          coalesce(
            %s,
            case $4 when 'INSERT' then 'Added' when 'UPDATE' then 'Changed' else 'Removed' end
          ),
          %L,
          '“' || (%s) || '”'
        ),
        (%s)::uuid
      from (select ($1).*) as old, (select ($2).*) as new, (select ($3).*) as subject
      where %s
    $query$,
    verb, noun, name, concerns, only_when
  );
begin
  -- A slip in the wording fails the migration, and not an admin's first use of the table.
  execute format('prepare wording (%1$s, %1$s, %1$s, text) as %2$s', source, wording);
  deallocate wording;

  -- What a trigger or a foreign key does is a consequence of an action, and not another one.
  execute format(
    'create trigger log_admin_write after insert or update or delete on %s
     for each row when (pg_trigger_depth() = 0) execute function private.log_admin_write(%L, %L)',
    source, wording, leave_out || '{id,created_at,updated_at}'
  );
end;
$$;

select private.declare_personal_data(
  'public.admin_actions', 'admin_id',
  withheld => 'The site''s record of its administration, which names other people',
  kept => 'The admins'' log keeps what you did as an admin, under your name.'
);

select private.declare_personal_data(
  'public.admin_actions', 'concerned_id',
  leave_out => '{admin_id,admin_name}',
  kept => 'The admins'' log keeps their decisions about your account, listings, reviews and applications.'
);

-- Twenty rows of an admin's list.
create function private.admin_page(total bigint, wanted integer)
returns table (figures jsonb, size integer, skipped integer)
language sql
immutable
as $$
  select * from private.paging(total, wanted, 20);
$$;

-- Null when there is none.
create function private.checked_reason(reason text)
returns text
language plpgsql
immutable
as $$
begin
  if char_length(private.one_line(reason)) > 500 then
    raise sqlstate 'PT400' using message = 'A reason can have 500 characters.';
  end if;
  return nullif(private.one_line(reason), '');
end;
$$;

create function public.admin_log(search text default '', page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select *
    from public.admin_actions
    where coalesce(search, '') = '' or private.holds_words(admin_name || ' ' || summary, search)
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'adminName', admin_name,
      'summary', summary,
      'changes', changes,
      'createdAt', created_at
    )
    from found
    order by id desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

grant execute on function public.admin_log to authenticated, service_role;
