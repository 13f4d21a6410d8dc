-- Records every row that is written anywhere. That shows what an attempt really did, whatever it
-- answered, and lets the next attempt start from the same data.
create schema journal;

-- An update is its old row at -1 and its new row at +1, so sums give the net change in any order.
create table journal.lines (
  relation regclass not null,
  literal text not null,
  fields jsonb not null,
  weight integer not null,
  is_reported boolean not null default false
);

create function journal.record()
returns trigger
language plpgsql
security definer
as $$
begin
  if tg_op <> 'INSERT' then
    insert into journal.lines values (tg_relid, old::text, to_jsonb(old), -1);
  end if;
  if tg_op <> 'DELETE' then
    insert into journal.lines values (tg_relid, new::text, to_jsonb(new), 1);
  end if;
  return null;
end;
$$;

create procedure journal.start()
language plpgsql
as $$
declare
  relation regclass;
begin
  for relation in
    select oid
    from pg_class
    where relkind = 'r'
      and relnamespace::regnamespace::text in ('public', 'private', 'auth', 'storage')
  loop
    execute format(
      'create trigger journal after insert or update or delete on %s
       for each row execute function journal.record()',
      relation
    );
  end loop;
end;
$$;

-- What has changed since it was last asked.
create function journal.changes()
returns table ("table" text, "row" jsonb, "isAdded" boolean)
language sql
as $$
  with unreported as (
    update journal.lines set is_reported = true where not is_reported returning *
  )
  select relation::text, stored, sum(weight) > 0
  from unreported
  -- Storage stamps a file when it is read.
  cross join lateral (
    select fields - case
      when relation = 'storage.objects'::regclass then '{last_accessed_at,updated_at}'::text[]
      else '{}'
    end
  ) as compared (stored)
  group by relation, stored
  having sum(weight) <> 0;
$$;

-- As a replica, so that no trigger or foreign key acts on the rows that are put back.
create procedure journal.undo()
language plpgsql
set session_replication_role = replica
as $$
declare
  line record;
begin
  for line in
    with undone as (delete from journal.lines returning *)
    select relation, literal, sum(weight) as weight
    from undone
    group by relation, literal
    having sum(weight) <> 0
    order by weight desc
  loop
    execute format(
      case
        when line.weight > 0 then 'delete from %1$s as stored where stored::text = $1'
        else 'insert into %1$s (%2$s) overriding system value select %2$s from cast($1 as %1$s)'
      end,
      line.relation,
      (
        select string_agg(quote_ident(attname), ', ')
        from pg_attribute
        where attrelid = line.relation and attnum > 0 and not attisdropped and attgenerated = ''
      )
    ) using line.literal;
  end loop;
end;
$$;

-- Gives the stored row that holds these fields, inserting it if there is none.
create function journal.plant(relation regclass, fields jsonb)
returns jsonb
language plpgsql
as $$
declare
  planted jsonb;
begin
  execute format('select to_jsonb(stored) from %s as stored where to_jsonb(stored) @> $1', relation)
  into planted
  using fields;

  if planted is null then
    execute format(
      'insert into %1$s as stored (%2$s) overriding system value
       select %2$s from jsonb_populate_record(null::%1$s, $1)
       returning to_jsonb(stored)',
      relation,
      (select string_agg(quote_ident(name), ', ') from jsonb_object_keys(fields) as name)
    )
    into planted
    using fields;
  end if;
  return planted;
end;
$$;

-- Goes back to the world, then takes each step. Gives the row that it planted last.
create function journal.arrange(steps jsonb, suspended uuid)
returns jsonb
language plpgsql
as $$
declare
  step record;
  planted jsonb;
begin
  if exists (select from journal.lines) then
    call journal.undo();
  end if;

  for step in
    select * from jsonb_to_recordset(steps) as steps ("table" regclass, "row" jsonb, "isAbsent" boolean)
  loop
    if step."isAbsent" then
      execute format('delete from %s as stored where to_jsonb(stored) @> $1', step."table")
      using step."row";
    else
      planted := journal.plant(step."table", step."row");
    end if;
  end loop;

  update public.user_roles set suspended_at = now() where user_id = suspended;
  update journal.lines set is_reported = true;
  return planted;
end;
$$;
