import { SelectField } from '@efie/shared-ui';
import { useState } from 'react';
import { openingRows, tableOf, type Table } from '../columns/table';
import styles from '../import.module.css';
import { isFilled, SheetError, type Sheet } from '../sheet/sheet';

interface Source {
  sheet: Sheet;
  table: Table;
}

interface TableSourceProps extends Source {
  sheets: readonly Sheet[];
  onChange: (source: Source) => void;
}

/** Which sheet holds the listings, and which of its rows the headings. */
export function TableSource({ sheets, sheet, table, onChange }: TableSourceProps) {
  const [error, setError] = useState<string>();

  function choose(chosen = sheet, headingRow?: number) {
    try {
      onChange({ sheet: chosen, table: tableOf(chosen, headingRow) });
      setError(undefined);
    } catch (failure) {
      if (!(failure instanceof SheetError)) throw failure;
      setError(failure.message);
    }
  }

  return (
    <div className={styles.tiles}>
      {sheets.length > 1 && (
        <SelectField
          label="Sheet"
          hint={`One of the workbook’s ${sheets.length} sheets is imported at a time.`}
          value={sheets.indexOf(sheet)}
          options={sheets.map(({ name }, index) => ({ value: index, label: name }))}
          onChange={({ target }) => choose(sheets[Number(target.value)])}
        />
      )}
      <SelectField
        label="Headings"
        error={error}
        value={table.headingRow}
        options={openingRows(sheet).map(({ number, cells }) => ({
          value: number,
          label: `Row ${number}: ${cells.filter(isFilled).join(', ').slice(0, 40)}`,
        }))}
        onChange={({ target }) => choose(sheet, Number(target.value))}
      >
        <option value={0}>The file has none</option>
      </SelectField>
    </div>
  );
}
