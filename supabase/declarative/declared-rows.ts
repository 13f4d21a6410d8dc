import type { PGlite } from '@electric-sql/pglite';

interface Table {
  name: string;
  columns: string[];
  key: string[];
}

// A column that starts from the clock is state, such as when a job is due, and no declaration.
const tablesSql = `
  select
    attrelid::regclass::text as name,
    array_agg(quote_ident(attname) order by attnum) as columns,
    array_agg(quote_ident(attname) order by attnum) filter (where attnum = any (conkey)) as key
  from pg_attribute
  join pg_constraint on conrelid = attrelid and contype = 'p'
  left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
  where (connamespace::regnamespace::text in ('public', 'private') or attrelid = 'storage.buckets'::regclass)
    and attnum > 0
    and not attisdropped
    and attgenerated = ''
    and pg_get_expr(adbin, adrelid) is distinct from 'now()'
  group by attrelid
  order by attrelid`;

const literals = (columns: string[]) =>
  `concat_ws(', ', ${columns.map((column) => `quote_nullable(${column})`).join()})`;

/** Each row's values as SQL, by the values of its key. */
async function rowsOf(database: PGlite, { name, columns, key }: Table) {
  const sql = `select ${literals(key)}, ${literals(columns)} from ${name} order by ${key.join()}`;
  return new Map((await database.query<[string, string]>(sql, [], { rowMode: 'array' })).rows);
}

/**
 * pg-delta compares no data. A table that the schema files fill, such as the list of scheduled jobs,
 * holds only what they declare, so its rows are compared here.
 */
export async function rowChanges(migrated: PGlite, declared: PGlite) {
  const statements: string[] = [];
  for (const table of (await declared.query<Table>(tablesSql)).rows) {
    const wanted = await rowsOf(declared, table);
    if (wanted.size === 0) continue;
    const present = await rowsOf(migrated, table);
    const columns = table.columns.join(', ');
    // A key may be an identity, which cannot be set, or a regclass, which compares only as text.
    const others = table.columns.filter((column) => !table.key.includes(column));
    const changed =
      others.length > 0 ? await rowsOf(declared, { ...table, columns: others }) : wanted;
    const rowWith = (id: string) =>
      `(${table.key.map((column) => `${column}::text`).join(', ')}) = (${id})`;

    for (const id of present.keys()) {
      if (!wanted.has(id)) statements.push(`delete from ${table.name}\nwhere ${rowWith(id)};`);
    }
    const added = [...wanted].filter(([id]) => !present.has(id)).map(([, row]) => `(${row})`);
    if (added.length > 0) {
      const insert = `insert into ${table.name} (${columns})\noverriding system value`;
      statements.push(`${insert}\nvalues\n  ${added.join(',\n  ')};`);
    }
    for (const [id, row] of wanted) {
      if ((present.get(id) ?? row) === row) continue;
      statements.push(
        `update ${table.name}\nset (${others.join(', ')}) = row(${changed.get(id)})\nwhere ${rowWith(id)};`,
      );
    }
  }
  return statements;
}
