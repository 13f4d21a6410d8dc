import { sql } from 'kysely';

const operators = new Map(
  Object.entries({ eq: '=', neq: '<>', lt: '<', lte: '<=', gt: '>', gte: '>=' }),
);

/** Turns `column=operator.value` into a condition, which PostgreSQL judges by the column's type. */
export function filterCondition(filter: string) {
  const [, column = '', name = '', value = ''] = /^(\w+)=(\w+)\.(.*)$/s.exec(filter) ?? [];
  if (name === 'in' && /^\(.+\)$/s.test(value)) {
    const values = value.slice(1, -1).split(',');
    return sql`${sql.id(column)} in (${sql.join(values.map((item) => item.trim()))})`;
  }
  const operator = operators.get(name);
  if (!operator) throw new Error(`Unsupported filter: ${filter}`);
  return sql`${sql.id(column)} ${sql.raw(operator)} ${value}`;
}
