import type { Row, TableEntry } from '../entries';
import { stepsFor, type Actor, type Stage } from './stage';
import { databaseRefusals, holds, type Outcome, type Trial } from './trial';

interface Column {
  name: string;
  isKey: boolean;
  isGenerated: boolean;
  /** Such as "anon select". */
  grants: string[];
}

const columnsSql = `
  select
    attname as name,
    exists (
      select from pg_index where indrelid = attrelid and indisprimary and attnum = any (indkey)
    ) as "isKey",
    attidentity = 'a' or attgenerated <> '' as "isGenerated",
    array(
      select role || ' ' || operation
      from
        unnest('{anon,authenticated,service_role}'::text[]) as role,
        unnest('{select,insert,update}'::text[]) as operation
      where has_column_privilege(role, attrelid, attnum, operation)
    ) as grants
  from pg_attribute
  where attrelid = $1::text::regclass and attnum > 0 and not attisdropped
`;

/** PostgreSQL says that a view cannot be written before it looks at any grant. */
const readOnlyView = ['55000', '0A000'];

const pick = (row: Row, names: string[]) =>
  Object.fromEntries(Object.entries(row).filter(([name]) => names.includes(name)));

export async function tableTrials(entry: TableEntry, stage: Stage): Promise<Trial[]> {
  const { name, row, change } = entry;
  const isView = entry.kind === 'view';
  const columns = await stage.query<Column>(columnsSql, [name]);
  const namesOf = (test: (column: Column) => boolean) =>
    columns.filter(test).map((column) => column.name);
  const keyNames = namesOf(({ isKey }) => isKey);
  const newRow = pick(
    row,
    namesOf(({ isGenerated }) => !isGenerated),
  );
  const keyOf = (planted: Row) => (keyNames.length > 0 ? pick(planted, keyNames) : row);

  const granted = ({ role }: Actor, operation: string) =>
    namesOf(({ grants }) => grants.includes(`${role} ${operation}`));

  /** One column without a grant would be refused to all, and hide what the policies allow. */
  function sendable(values: Row, actor: Actor, operation: string) {
    const names = granted(actor, operation);
    if (names.length === 0) return values;
    const sent = pick(values, names);
    if (Object.keys(sent).length > 0) return sent;
    throw new Error(`it names none of the granted columns (${names.join(', ')})`);
  }

  const given = stepsFor(entry.given);
  const write = {
    isWrite: true,
    refusals: isView ? [...databaseRefusals, ...readOnlyView] : databaseRefusals,
    isTransaction: true,
    // That the row could be planted already shows that it is a valid one.
    isOpenToService: false,
    steps: isView ? given : [...given, { table: name, row }],
    tookEffect: ({ changes }: Outcome) => changes.some(({ table }) => isView || table === name),
  };

  return [
    {
      ...write,
      operation: 'select',
      allowed: entry.select,
      isWrite: false,
      isOpenToService: true,
      attempt: (actor, planted) =>
        actor.client
          .from(name)
          .select(granted(actor, 'select').join() || '*')
          .match(sendable(keyOf(planted), actor, 'select')),
      tookEffect: ({ data }) => Array.isArray(data) && data.length > 0,
    },
    {
      ...write,
      operation: 'update',
      allowed: entry.update,
      attempt(actor, planted) {
        const values = sendable(change, actor, 'update');
        if (holds(planted, values)) throw new Error('the row already holds its change');
        return actor.client.from(name).update(values).match(keyOf(planted));
      },
    },
    {
      ...write,
      operation: 'delete',
      allowed: entry.delete,
      attempt: ({ client }, planted) => client.from(name).delete().match(keyOf(planted)),
    },
    {
      ...write,
      operation: 'insert',
      allowed: entry.insert,
      steps: isView ? given : [...given, { table: name, row, isAbsent: true }],
      attempt: (actor) => actor.client.from(name).insert(sendable(newRow, actor, 'insert')),
    },
  ];
}
