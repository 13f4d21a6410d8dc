import { useHost } from '@efie/contract';
import { FormDialog, TextField } from '@efie/shared-ui';
import { useState } from 'react';
import { decimalWithin } from '../decimal';
import { useSaveRateMutation, type Rate } from './rates-api';

const earliestDate = '2020-01-01';

// Ghana keeps UTC all year.
const todayInGhana = () => new Date().toISOString().slice(0, 10);

interface RateDialogProps {
  currency: Rate['currency'];
  rate?: Rate;
  onClose: () => void;
}

export function RateDialog({ currency, rate, onClose }: RateDialogProps) {
  const { toast } = useHost();
  const [save] = useSaveRateMutation();
  const [today] = useState(todayInGhana);
  const [typed, setTyped] = useState(String(rate?.cedis_per_unit ?? ''));
  const [date, setDate] = useState(today);
  const [hasTried, setTried] = useState(false);
  const cedis = decimalWithin(typed, 0.01, 100_000);
  const isDated = /^\d{4}-/.test(date) && date >= earliestDate && date <= today;

  function submit() {
    setTried(true);
    if (!cedis || !isDated) return undefined;
    return save({ currency, cedis_per_unit: cedis, rate_date: date });
  }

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
        value={typed}
        error={hasTried && !cedis ? 'Enter a number from 0.01 to 100000, such as 12.5' : undefined}
        onChange={({ target }) => setTyped(target.value)}
      />
      <TextField
        label="Date of the rate"
        type="date"
        min={earliestDate}
        max={today}
        value={date}
        error={hasTried && !isDated ? 'Choose a date from 2020 up to today' : undefined}
        onChange={({ target }) => setDate(target.value)}
      />
    </FormDialog>
  );
}
