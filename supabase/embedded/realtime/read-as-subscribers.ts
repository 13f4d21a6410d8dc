import type { OwnerDatabase } from '../database/engine';
import { relationOf, type Change } from './change';
import type { Claims } from '../claims';

// The settings are Lite's own for a request, and end with the statement that calls this.
export const readerScript = `
  create or replace function embedded.read_as(readers jsonb, relation regclass, key jsonb, is_deleted boolean)
  returns setof jsonb
  language plpgsql
  as $$
  declare
    api_role text := readers -> 0 ->> 'role';
    columns text[];
    statement text;
    claims jsonb;
    seen jsonb;
  begin
    select array_agg(attname::text)
    into columns
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    where attrelid = relation
      and attnum > 0
      and not attisdropped
      and has_schema_privilege(api_role, relnamespace, 'usage')
      and has_column_privilege(api_role, attrelid, attnum, 'select');
    if columns is null or not columns @> array(select jsonb_object_keys(key)) then
      return;
    end if;
    -- A deleted row cannot be read. As on Supabase, a grant on its key is enough.
    if is_deleted then
      return query select '{}'::jsonb from jsonb_array_elements(readers);
      return;
    end if;

    statement := format(
      'select to_jsonb(visible) from (select %s from %s where %s) as visible',
      (select string_agg(quote_ident(name), ', ') from unnest(columns) as name),
      relation,
      (
        select string_agg(format('%I = %L', name, value), ' and ')
        from jsonb_each_text(key) as part (name, value)
      )
    );
    perform
      set_config('role', api_role, true),
      set_config('request.jwt.claim.role', api_role, true);
    for claims in select jsonb_array_elements(readers) loop
      perform
        set_config('request.jwt.claim.sub', coalesce(claims ->> 'sub', ''), true),
        set_config('request.jwt.claims', claims::text, true);
      execute statement into seen;
      return next seen;
    end loop;
  end;
  $$;

  revoke all on function embedded.read_as from public;
`;

/** The row as each of these readers of one role may see it, by grants and row-level security. */
export async function readAsSubscribers(owner: OwnerDatabase, change: Change, readers: Claims[]) {
  const rows = await owner.query<{ record: object | null }>(
    'select embedded.read_as($1::jsonb, $2::text::regclass, $3::jsonb, $4) as record',
    [
      JSON.stringify(readers),
      relationOf(change),
      JSON.stringify(change.key),
      change.type === 'DELETE',
    ],
  );
  return rows.map(({ record }) => record);
}
