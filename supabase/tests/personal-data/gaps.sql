-- Whatever would leave a user's data out of their export, or make what deletion says untrue.
with keys as (
  select foreign_keys.*
  from private.foreign_keys
  join pg_class on pg_class.oid = source
  where relnamespace::regnamespace::text not in ('auth', 'storage', 'embedded')
),
user_keys as (
  select *
  from keys
  where parent in ('auth.users'::regclass, 'public.profiles'::regclass)
),
gaps (source, link_column, problem) as (
  select source, link_column, 'refers to a user, but is not declared'
  from user_keys
  where (source, link_column) not in (select source, link_column from private.personal_data)

  union
  select source, link_column, 'is deleted with a user''s rows, but is not declared'
  from keys
  where on_delete = 'cascade'
    and parent in (select source from private.personal_data)
    and source not in (select source from private.personal_data)
    and (source, link_column) not in (select source, link_column from user_keys)

  union
  select source, link_column, 'would stop an account from being deleted'
  from keys
  join pg_attribute on (attrelid, attname) = (source, link_column)
  where (parent = 'auth.users'::regclass or parent in (select source from private.personal_data))
    and (on_delete = 'refuse' or (on_delete = 'set null' and attnotnull))

  union
  select source, link_column, case on_delete
    when 'cascade' then 'is said to be kept, but is deleted'
    else 'outlives the account, but does not say what is kept'
  end
  from keys
  join private.personal_data using (source, link_column)
  where on_delete = case when kept is null then 'set null' else 'cascade' end

  union
  select attrelid::regclass, attname::text, 'looks like a user''s id, but has no foreign key'
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  where relkind in ('r', 'p')
    and relnamespace::regnamespace::text in ('public', 'private')
    and atttypid = 'uuid'::regtype
    and attname ~ '_(id|by)$'
    and (relname, attname) <> ('outbox', 'message_id')
    and (attrelid, attname) not in (select source, link_column from keys)
)
select format('%s.%s %s', relname, link_column, problem) as gap
from gaps
join pg_class on pg_class.oid = source
order by gap
