import { clsx } from 'clsx';
import { useId, type Key, type ReactNode } from 'react';
import { VisuallyHidden } from '../layout/visually-hidden';
import styles from './table.module.css';

export interface TableColumn<Row> {
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Aligned to the right, in figures of equal width. */
  numeric?: boolean;
  /** The column's total. */
  footer?: ReactNode;
}

interface TableProps<Row> {
  caption: string;
  hideCaption?: boolean;
  /** The first column names its row, and stays in view while the others scroll. */
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  className?: string;
}

export function Table<Row>({
  caption,
  hideCaption,
  columns,
  rows,
  rowKey,
  className,
}: TableProps<Row>) {
  const captionId = useId();
  const Caption = hideCaption ? VisuallyHidden : 'span';

  function cells(scope: 'col' | 'row', contentOf: (column: TableColumn<Row>) => ReactNode) {
    return columns.map((column, index) => {
      const isHeader = scope === 'col' || index === 0;
      const Cell = isHeader ? 'th' : 'td';
      return (
        <Cell
          key={index}
          scope={isHeader ? scope : undefined}
          className={clsx(styles.cell, column.numeric && styles.numeric)}
        >
          {contentOf(column)}
        </Cell>
      );
    });
  }

  return (
    <div
      role="region"
      aria-labelledby={captionId}
      tabIndex={0}
      className={clsx(styles.region, className)}
    >
      <table className={styles.table}>
        <caption id={captionId} className={hideCaption ? undefined : styles.caption}>
          <Caption>{caption}</Caption>
        </caption>
        <thead>
          <tr>{cells('col', (column) => column.header)}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>{cells('row', (column) => column.cell(row))}</tr>
          ))}
        </tbody>
        {columns.some((column) => column.footer !== undefined) && (
          <tfoot>
            <tr>{cells('row', (column) => column.footer)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
