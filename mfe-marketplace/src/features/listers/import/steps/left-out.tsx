import { Alert, pluralise } from '@efie/shared-ui';
import { columnName, samplesOf } from '../columns/table';
import type { Sheet } from '../sheet/sheet';
import { quoted } from '../values/cell-context';
import type { FileProps } from './step';

const listed = (noun: string, names: string[]) =>
  names.length > 0 && `${pluralise(names.length, noun)}: ${names.join(', ')}`;
const named = (name: string, isHidden?: boolean) => quoted(name) + (isHidden ? ' (hidden)' : '');

/** The parts of the file that no listing will show. */
export function LeftOut({ table, settings, sheets }: FileProps & { sheets: readonly Sheet[] }) {
  const columns = settings.mapping.flatMap((field, column) =>
    !field && samplesOf(table, column, 1).length > 0
      ? [named(columnName(table, column), table.hiddenColumns.includes(column))]
      : [],
  );
  const otherSheets = sheets.filter(({ name }) => name !== table.sheetName);
  const rowCount = table.rows.filter(({ leftOutAs }) => leftOutAs).length;
  const lines = [
    rowCount > 0 && `${pluralise(rowCount, 'row')} hidden or struck through`,
    listed('column', columns),
    listed(
      'other sheet',
      otherSheets.map(({ name, isHidden }) => named(name, isHidden)),
    ),
  ].filter((line) => line !== false);
  if (lines.length === 0) return null;

  return (
    <Alert title="Left out of this import">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Alert>
  );
}
