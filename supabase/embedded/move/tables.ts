import type { OwnerDatabase } from '../database/engine';

export type Database = Pick<OwnerDatabase, 'query'>;

export interface Table {
  name: string;
  pages: number;
  /** `value` is SQL that reads it. */
  columns: { name: string; value: string; type: string; isGenerated: boolean }[];
}

const schemas = `('public', 'private', 'auth', 'storage', 'embedded')`;
const pagesAtOnce = 200;

export const tablesOf = (database: Database) =>
  database.query<Table>(`
    select
      format('%I.%I', nspname, relname) as name,
      (pg_relation_size(pg_class.oid) / 8192)::integer as pages,
      jsonb_agg(jsonb_build_object(
        'name', quote_ident(attname), 'value', quote_ident(attname),
        'type', format_type(atttypid, atttypmod), 'isGenerated', attgenerated <> ''
      ) order by attnum) as columns
    from pg_class
    join pg_namespace on pg_namespace.oid = relnamespace
    join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relkind = 'r' and nspname in ${schemas}
    group by nspname, relname, pg_class.oid
    order by 1
  `);

/** As text, which every type reads back exactly. */
const valuesOf = (columns: Table['columns']) =>
  `array[${columns.map(({ value }) => `${value}::text`).join()}]`;

/** The count of rows, and a sum of their hashes that does not depend on their order. */
export async function checksumOf(database: Database, { name, columns }: Table) {
  const hash = `('x' || left(md5(${valuesOf(columns)}::text), 15))::bit(60)::bigint`;
  const [found] = await database.query<{ rows: number; sum: string }>(
    `select count(*)::integer as rows, coalesce(sum(${hash}), 0)::text as sum from ${name}`,
  );
  return found ?? { rows: 0, sum: '0' };
}

export async function copyRows(source: Database, target: Database, table: Table) {
  const columns = table.columns.filter(({ isGenerated }) => !isGenerated);
  const insert = `
    insert into ${table.name} (${columns.map(({ name }) => name).join()}) overriding system value
    select ${columns.map(({ type }, index) => `(value ->> ${index})::${type}`).join()}
    from json_array_elements($1::text::json)`;

  for (let page = 0; page < table.pages; page += pagesAtOnce) {
    const [batch] = await source.query<{ rows: string | null }>(`
      select json_agg(${valuesOf(columns)})::text as rows
      from ${table.name}
      where ctid >= '(${page},0)' and ctid < '(${page + pagesAtOnce},0)'`);
    if (batch?.rows) await target.query(insert, [batch.rows]);
  }
}

export async function copySequences(source: Database, target: Database, tables: Table[]) {
  const sequences = await source.query<{ name: string; value: string }>(
    `
    select format('%I.%I', schemaname, sequencename) as name, last_value::text as value
    from pg_sequences
    where schemaname = any (string_to_array($1, ',')) and last_value is not null`,
    [tables.map(({ name }) => name.split('.')[0]).join()],
  );
  for (const { name, value } of sequences)
    await target.query('select setval($1, $2)', [name, value]);
}

export type Suspension = Record<'suspend' | 'resume', string>;

/** Of the constraints that meet a condition. */
export const constraintSuspensions = (database: Database, condition: string) =>
  database.query<Suspension>(`
    select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as suspend,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as resume
    from pg_constraint
    where (${condition}) and conrelid <> 0 and connamespace::regnamespace::text in ${schemas}
  `);

export const triggerSuspensions = (database: Database) =>
  database.query<Suspension>(`
    select
      format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as suspend,
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as resume
    from pg_trigger
    where not tgisinternal and tgenabled = 'O'
  `);
