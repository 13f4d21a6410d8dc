import { useHost } from '@efie/contract';
import { FormDialog, TextField } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { decimalWithin } from '../decimal';
import { useSaveRateMutation, type Rate } from './rates-api';

const earliestDate = '2020-01-01';

// Ghana keeps UTC all year.
const today = () => new Date().toISOString().slice(0, 10);
const cedisIn = (typed: string) => decimalWithin(typed, 0.01, 100_000);

const problemsOf = ({ cedis, date }: { cedis: string; date: string }) => ({
  ...(!cedisIn(cedis) && { cedis: 'Enter a number from 0.01 to 100000, such as 12.5' }),
  ...(!(/^\d{4}-/.test(date) && date >= earliestDate && date <= today()) && {
    date: 'Choose a date from 2020 up to today',
  }),
});

interface RateDialogProps {
  currency: Rate['currency'];
  rate?: Rate;
  onClose: () => void;
}

export function RateDialog({ currency, rate, onClose }: RateDialogProps) {
  const { toast } = useHost();
  const [save] = useSaveRateMutation();
  const start = { cedis: String(rate?.cedis_per_unit ?? ''), date: today() };
  const { field, handleSubmit } = useCheckedForm(start, problemsOf);
  const submit = handleSubmit(({ cedis, date }) =>
    save({ currency, cedis_per_unit: Number(cedis), rate_date: date }),
  );

  return (
    <FormDialog
      title={`The rate for ${currency}`}
      confirm="Save rate"
      onSubmit={submit}
      onDone={() => toast.success('Rate saved.')}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        label={`Cedis for 1 ${currency}`}
        prefix="GH₵"
        inputMode="decimal"
        {...field('cedis')}
      />
      <TextField
        label="Date of the rate"
        type="date"
        min={earliestDate}
        max={today()}
        {...field('date')}
      />
    </FormDialog>
  );
}
