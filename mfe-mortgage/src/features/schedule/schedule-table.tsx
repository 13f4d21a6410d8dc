import { Table, type TableColumn } from '@efie/shared-ui';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { formatExact, formatWhole } from '../../shared/format';
import type { Period } from '../../shared/schedule';
import type { Calculation } from '../../shared/loan/calculate';
import styles from './schedule.module.css';

type Row = Period & { isMonth?: boolean };

/** With a sign and pesewas on every figure, a phone would hide the interest and the balance. */
const format = (pesewas: number) => (
  <span data-whole={formatWhole(pesewas)} className={styles.figure}>
    <span className={styles.wide}>{formatExact(pesewas)}</span>
  </span>
);

const paid = (part: string) => (
  <>
    {part}
    <span className={styles.wide}> paid</span>
  </>
);

export function ScheduleTable({ calculation }: { calculation: Calculation }) {
  const [openYears, setOpenYears] = useState<number[]>([]);

  const rows = calculation.years.flatMap((year): Row[] => {
    if (!openYears.includes(year.number)) return [year];
    const months = calculation.months.slice((year.number - 1) * 12, year.number * 12);
    return [year, ...months.map((month) => ({ ...month, isMonth: true }))];
  });

  function nameOf({ number, isMonth }: Row) {
    if (isMonth) return <span className={styles.month}>Month {number}</span>;
    const isOpen = openYears.includes(number);
    const others = openYears.filter((year) => year !== number);
    return (
      <button
        type="button"
        className={styles.year}
        aria-label={`Year ${number}`}
        aria-expanded={isOpen}
        onClick={() => setOpenYears(isOpen ? others : [...others, number])}
      >
        <ChevronRight size={16} aria-hidden />
        {number}
      </button>
    );
  }

  const columns: TableColumn<Row>[] = [
    { header: 'Year', cell: nameOf, footer: 'Total' },
    {
      header: paid('Principal'),
      numeric: true,
      cell: (row) => format(row.principal),
      footer: format(calculation.loanAmount),
    },
    {
      header: paid('Interest'),
      numeric: true,
      cell: (row) => format(row.interest),
      footer: format(calculation.totalInterest),
    },
    { header: 'Balance', numeric: true, cell: (row) => format(row.balance) },
  ];
  return (
    <>
      <p className={styles.hint}>
        Open a year to see its months.
        <span className={styles.narrow}> In GH₵, to the nearest cedi.</span>
      </p>
      <Table
        caption="Payments by year"
        hideCaption
        className={styles.table}
        columns={columns}
        rows={rows}
        rowKey={({ number, isMonth }) => (isMonth ? `month-${number}` : number)}
      />
    </>
  );
}
