import type { OwnerDatabase } from '../database/engine';
import { readerScript } from './read-as-subscribers';

export const changesChannel = 'realtime_changes';

// Only the key is announced: it fits any notification, and each subscriber reads the rest itself.
const script = `
  create schema if not exists embedded;

  create or replace function embedded.announce_change()
  returns trigger
  language plpgsql
  set search_path = ''
  as $$
  declare
    changed jsonb := to_jsonb(coalesce(new, old));
  begin
    perform pg_notify('${changesChannel}', jsonb_build_object(
      'schema', tg_table_schema,
      'table', tg_table_name,
      'type', tg_op,
      'key', (select jsonb_object_agg(name, changed -> name) from unnest(tg_argv) as name)
    )::text);
    return null;
  end;
  $$;

  revoke all on function embedded.announce_change() from public;

  do $$
  declare
    target record;
  begin
    -- Only what differs, because changing a trigger locks a table that another server is using.
    for target in
      select relation, key, definition
      from (
        select indrelid::regclass as relation, string_agg(quote_literal(attname), ', ' order by attnum) as key
        from pg_publication
        join pg_publication_rel on prpubid = pg_publication.oid
        join pg_index on indrelid = prrelid and indisprimary
        join pg_attribute on attrelid = indrelid and attnum = any (indkey)
        where pubname = 'supabase_realtime'
        group by indrelid
      ) as wanted
      full join (
        select tgrelid::regclass as relation, pg_get_triggerdef(oid) as definition
        from pg_trigger
        where tgfoid = 'embedded.announce_change'::regproc
      ) as installed using (relation)
      where key is distinct from substring(definition from '[(](.*)[)]$')
    loop
      if target.definition is not null then
        execute format('drop trigger "embedded.announce_change" on %s', target.relation);
      end if;
      continue when target.key is null;
      execute format(
        'create trigger "embedded.announce_change" after insert or update or delete on %s
         for each row execute function embedded.announce_change(%s)',
        target.relation, target.key
      );
    end loop;
  end;
  $$;
`;

/** Makes the tables in the `supabase_realtime` publication, and only those, announce changes. */
export function installChangeTriggers(owner: OwnerDatabase) {
  return owner.execute(script + readerScript);
}
