import {
  formatNumber,
  Section,
  Table,
  toCedis,
  useMediaQuery,
  type TableColumn,
} from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import type { Period } from '../../shared/schedule';
import type { Calculation } from './calculate';

const lead = 'What each year’s payments go to, and what you still owe when the year ends.';

const formatWhole = (pesewas: number) => formatNumber(toCedis(pesewas), 0);

export function YearlyTable({ calculation }: { calculation: Calculation }) {
  // With a sign and pesewas on every figure, a phone would hide the interest and the balance.
  const narrow = useMediaQuery('(width < 40rem)');
  const format = narrow ? formatWhole : formatExact;
  const columns: TableColumn<Period>[] = [
    { header: 'Year', cell: (year) => year.number, footer: 'Total' },
    {
      header: narrow ? 'Principal' : 'Principal paid',
      numeric: true,
      cell: (year) => format(year.principal),
      footer: format(calculation.loanAmount),
    },
    {
      header: narrow ? 'Interest' : 'Interest paid',
      numeric: true,
      cell: (year) => format(year.interest),
      footer: format(calculation.totalInterest),
    },
    { header: 'Balance', numeric: true, cell: (year) => format(year.balance) },
  ];
  return (
    <Section
      title="Amortisation schedule"
      lead={narrow ? `${lead} In GH₵, to the nearest cedi.` : lead}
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
