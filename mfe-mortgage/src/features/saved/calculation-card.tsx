import { useHost } from '@efie/contract';
import {
  ButtonLink,
  FactList,
  formatDate,
  formatMoney,
  RecordAction,
  RecordCard,
} from '@efie/shared-ui';
import { Calculator, Trash2 } from 'lucide-react';
import { formatExact, formatPercent } from '../../shared/format';
import { calculate } from '../../shared/loan/calculate';
import { findCity } from '../../shared/loan/cities';
import { writeForm } from '../../shared/loan/read-form';
import { useDeleteCalculationMutation, type SavedCalculation } from './saved-calculations';

export function CalculationCard({ saved }: { saved: SavedCalculation }) {
  const { id, inputs, city, savedAt } = saved;
  const { toast } = useHost();
  const [deleteCalculation] = useDeleteCalculationMutation();
  const { monthly, totalPayment } = calculate(inputs);
  const title = `${formatMoney(inputs.amount)} at ${formatPercent(inputs.rate)} over ${inputs.term} years`;

  return (
    <RecordCard
      title={title}
      facts={[findCity(city)?.label, `Saved ${formatDate(savedAt)}`]}
      actions={
        <>
          <ButtonLink
            to={`/mortgage?${new URLSearchParams(writeForm(inputs, city))}`}
            size="small"
            icon={Calculator}
            aria-label={`Reopen: ${title}`}
          >
            Reopen
          </ButtonLink>
          <RecordAction
            label="Delete"
            about={title}
            icon={Trash2}
            danger
            question="Delete this calculation?"
            act={() => deleteCalculation(id)}
            done="Calculation deleted"
            toast={toast}
          >
            <p>{title}</p>
          </RecordAction>
        </>
      }
    >
      <FactList
        facts={[
          { label: 'Monthly payment', value: formatExact(monthly.total) },
          { label: 'Down payment', value: formatExact(inputs.downPayment) },
          { label: 'Total payment', value: formatExact(totalPayment) },
        ]}
      />
    </RecordCard>
  );
}
