-- Each team declares here which of its rows are a user's, so that account can export them and say
-- what deletion does without knowing any table. Foreign keys do the deleting.
create table private.personal_data (
  source regclass,
  -- Holds the user's id, or refers to a row of another declared table.
  link_column text,
  -- What the rows are called, if they are worth counting for a user who is about to lose them.
  label text,
  -- Columns that the export omits.
  leave_out text[] not null,
  -- Why the export omits the rows altogether.
  withheld text,
  -- What the user is told, if the rows outlive the account.
  kept text,
  primary key (source, link_column),
  check (label is null or kept is null)
);

alter table private.personal_data enable row level security;

create function private.declare_personal_data(
  source regclass,
  link_column text,
  label text default null,
  leave_out text[] default '{}',
  withheld text default null,
  kept text default null
)
returns void
language plpgsql
as $$
declare
  column_name text;
begin
  -- A misspelt name in `leave_out` would otherwise export what it was meant to hide.
  foreach column_name in array link_column || leave_out loop
    execute format('select %I from %s limit 0', column_name, source);
  end loop;

  insert into private.personal_data
  values (source, link_column, label, leave_out, withheld, kept);
end;
$$;

create view private.foreign_keys
with (security_invoker = true)
as
select
  conrelid::regclass as source,
  own.attname::text as link_column,
  confrelid::regclass as parent,
  other.attname::text as parent_column,
  case confdeltype when 'c' then 'cascade' when 'n' then 'set null' else 'refuse' end as on_delete
from pg_constraint
cross join unnest(conkey, confkey) as pair (own_number, other_number)
join pg_attribute as own on (own.attrelid, own.attnum) = (conrelid, own_number)
join pg_attribute as other on (other.attrelid, other.attnum) = (confrelid, other_number)
where contype = 'f';

-- The SQL condition for the rows of the user $1: by one column, or else by every exported one.
create function private.personal_rows(of_source regclass, by_column text default null)
returns text
language plpgsql
stable
as $$
begin
  return (
    select coalesce(string_agg(
      case
        when parent is null or parent = 'auth.users'::regclass then format('%I = $1', link_column)
        else format(
          '%I in (select %I from %s where %s)',
          link_column, parent_column, parent, private.personal_rows(parent)
        )
      end,
      ' or '
    ), 'false')
    from private.personal_data
    left join private.foreign_keys using (source, link_column)
    where source = of_source
      and coalesce(link_column = by_column, withheld is null)
  );
end;
$$;
