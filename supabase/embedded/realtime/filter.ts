import type { OwnerDatabase } from '../database/engine';
import { deepestNesting, hasDeepBrackets } from '../nesting';
import { quoted, relationOf, type Change, type Table } from './change';

const operators = new Map(
  Object.entries({ eq: '=', neq: '<>', lt: '<', lte: '<=', gt: '>', gte: '>=' }),
);

/** As on Supabase. */
const mostValues = 100;

/** It matches a row whose column stands in that relation to any of the values. */
export interface Filter {
  column: string;
  operator: string;
  values: string[];
}

/** As rows of the table, so that PostgreSQL reads each value by its column's type. */
const valueRows = (relation: string) => `jsonb_populate_recordset(null::${relation}, $1::jsonb)`;
const asRows = (filters: Filter[]) =>
  JSON.stringify(
    filters.flatMap(({ column, values }) => values.map((each) => ({ [column]: each }))),
  );

function parse(text: string): Filter | undefined {
  const [, column = '', name = '', value = ''] = /^(\w+)=(\w+)\.(.*)$/s.exec(text) ?? [];
  if (name === 'in' && /^\(.+\)$/s.test(value)) {
    const values = value.slice(1, -1).split(',');
    if (values.length > mostValues) return undefined;
    return { column, operator: '=', values: values.map((item) => item.trim()) };
  }
  const operator = operators.get(name);
  return operator ? { column, operator, values: [value] } : undefined;
}

/** Reads `column=operator.value`. Filters are judged together, so one that would fail is refused. */
export async function readFilter(owner: OwnerDatabase, table: Table, text: string) {
  if (hasDeepBrackets(text))
    throw new Error(`The filter is nested more than ${deepestNesting} deep.`);
  const filter = parse(text);
  const unsupported = new Error(`Unsupported filter: ${text}`);
  if (!filter) throw unsupported;

  const column = quoted(filter.column);
  const trial = `select ${column} ${filter.operator} ${column} from ${valueRows(relationOf(table))}`;
  await owner.query(trial, [asRows([filter])]).catch(() => Promise.reject(unsupported));
  return filter;
}

/** Which filters a row matches, in one query for all that have the same column and operator. */
export async function matchingFilters(owner: OwnerDatabase, row: Change, filters: Filter[]) {
  const relation = relationOf(row);
  const key = (alias: string) => Object.keys(row.key).map((name) => `${alias}.${quoted(name)}`);
  const kindOf = ({ column, operator }: Filter) =>
    `changed.${quoted(column)} ${operator} wanted.${quoted(column)}`;
  const matching = new Set<Filter | undefined>();

  for (const condition of new Set(filters.map(kindOf))) {
    const alike = filters.filter((filter) => kindOf(filter) === condition);
    const owners = alike.flatMap((filter) => filter.values.map(() => filter));
    const matches = owner.query<{ index: number }>(
      `select wanted.ordinality::int - 1 as index
       from jsonb_populate_record(null::${relation}, $2::jsonb) as key
       join ${relation} as changed on (${key('changed').join()}) = (${key('key').join()})
       join ${valueRows(relation)} with ordinality as wanted on ${condition}`,
      [asRows(alike), JSON.stringify(row.key)],
    );
    // A column that a migration has since changed must not stop the other deliveries.
    for (const { index } of await matches.catch(() => [])) matching.add(owners[index]);
  }
  return matching;
}
