import { Section, Table, type TableColumn } from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import type { Period } from '../../shared/schedule';
import type { Calculation } from './calculate';

export function YearlyTable({ calculation }: { calculation: Calculation }) {
  const columns: TableColumn<Period>[] = [
    { header: 'Year', cell: (year) => year.number, footer: 'Total' },
    {
      header: 'Principal paid',
      numeric: true,
      cell: (year) => formatExact(year.principal),
      footer: formatExact(calculation.loanAmount),
    },
    {
      header: 'Interest paid',
      numeric: true,
      cell: (year) => formatExact(year.interest),
      footer: formatExact(calculation.totalInterest),
    },
    { header: 'Balance', numeric: true, cell: (year) => formatExact(year.balance) },
  ];
  return (
    <Section
      title="Amortisation schedule"
      lead="What each year’s payments go to, and what you still owe when the year ends."
    >
      <Table
        caption="Payments by year"
        hideCaption
        columns={columns}
        rows={calculation.years}
        rowKey={(year) => year.number}
      />
    </Section>
  );
}
