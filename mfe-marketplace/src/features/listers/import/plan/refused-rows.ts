import { fields } from '../columns/fields';
import type { Mapping } from '../columns/guess-columns';
import { columnName, type Table } from '../columns/table';
import type { Cell } from '../sheet/sheet';
import type { PlannedRow, Problem } from './plan';

/** The lister's own heading, or the field's name when the file has no such column. */
export function columnOf({ field }: Problem, table: Table, mapping: Mapping) {
  if (!field) return undefined;
  return mapping.includes(field) ? columnName(table, mapping.indexOf(field)) : fields[field].label;
}

const reasonHeading = 'Why it was refused';

/** The refused rows as they came, each after its reasons, to correct and import again. */
export function refusedRows(rows: PlannedRow[], table: Table, mapping: Mapping): Cell[][] {
  // A file of refused rows that is refused again has its old reasons replaced.
  const start = table.headings[0] === reasonHeading ? 1 : 0;
  const refused = rows.filter(({ outcome }) => outcome === 'refused');

  return [
    [
      reasonHeading,
      ...table.headings.map((_heading, index) => columnName(table, index)).slice(start),
    ],
    ...refused.map(({ number, cells, problems }) => {
      const reasons = problems
        .filter(({ isError }) => isError)
        .map((problem) =>
          [columnOf(problem, table, mapping), problem.message].filter(Boolean).join(': '),
        );
      return [`Row ${number}. ${reasons.join(' ')}`, ...cells.slice(start)];
    }),
  ];
}
