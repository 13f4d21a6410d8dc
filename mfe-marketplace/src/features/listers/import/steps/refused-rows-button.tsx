import { Button } from '@efie/shared-ui';
import { Download } from 'lucide-react';
import type { PlannedRow } from '../plan/plan';
import { refusedRows } from '../plan/refused-rows';
import { saveSheet } from '../sheet/save-sheet';
import type { FileProps } from './step';

export function RefusedRowsButton({
  fileName,
  table,
  settings,
  rows,
}: FileProps & { rows: PlannedRow[] }) {
  if (!rows.some(({ outcome }) => outcome === 'refused')) return null;

  function save() {
    const name = `${fileName.replace(/(?:-refused)?\.\w+$/, '')}-refused`;
    const format = /\.xlsx$/i.test(fileName) ? 'xlsx' : 'csv';
    saveSheet(name, format, refusedRows(rows, table, settings.mapping));
  }

  return (
    <Button variant="secondary" icon={Download} onClick={save}>
      Download refused rows
    </Button>
  );
}
