import { useHost } from '@efie/contract';
import { Checkbox, FormDialog, TextField, toCedis } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { useState } from 'react';
import type { Lender } from '../../shared/lenders';
import { usualDownPaymentPercent, usualIncomePercent, usualLoans } from '../../shared/terms';
import { parsePercent } from '../../shared/loan/read-fields';
import { readLender, today } from './read-settings';
import { useSaveLenderMutation } from './settings-api';
import styles from './settings.module.css';

interface LenderDialogProps {
  /** Empty for a new one. */
  lender: Partial<Lender>;
  others: readonly Lender[];
  onClose: () => void;
}

const valuesOf = (lender: Partial<Lender>) => ({
  name: lender.name ?? '',
  rate: String(lender.rate ?? ''),
  rate_date: lender.rate_date ?? today(),
  processing_percent: String(lender.processing_percent ?? ''),
  least_deposit_percent: String(lender.least_deposit_percent ?? usualDownPaymentPercent),
  most_income_percent: String(lender.most_income_percent ?? usualIncomePercent),
  most_years: String(lender.most_years ?? 20),
  least_loan: String(toCedis(lender.least_loan ?? usualLoans.least)),
  most_loan: String(toCedis(lender.most_loan ?? usualLoans.most)),
  is_sample: lender.is_sample ?? false,
});

const percent = { suffix: '%', inputMode: 'decimal', autoComplete: 'off' } as const;
const money = { prefix: 'GH₵', inputMode: 'decimal', autoComplete: 'off' } as const;

export function LenderDialog({ lender, others, onClose }: LenderDialogProps) {
  const { toast } = useHost();
  const [save] = useSaveLenderMutation();
  const takenNames = others.map((other) => other.name);
  const start = valuesOf(lender);
  const { field, ...form } = useCheckedForm(start, (typed) => readLender(typed, takenNames).errors);
  const submit = form.handleSubmit((typed) => {
    const { values } = readLender(typed, takenNames);
    return values && save({ id: lender.id, ...values });
  });

  const [isDateChosen, setDateChosen] = useState(false);
  // A new rate is today's, unless the admin has said otherwise.
  function dateTheRate() {
    if (isDateChosen) return;
    const isNew = parsePercent(form.getValues('rate')) !== lender.rate;
    form.setValue('rate_date', isNew ? today() : start.rate_date);
  }

  return (
    <FormDialog
      title={lender.id ? 'Edit lender' : 'Add lender'}
      confirm="Save"
      onSubmit={submit}
      onDone={() => toast.success('Lender saved')}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" data-autofocus {...field('name')} />
      <div className={styles.fields}>
        <TextField
          label="Yearly rate"
          hint={lender.id && 'A change is mailed to subscribers'}
          {...percent}
          {...field('rate', dateTheRate)}
        />
        <TextField
          label="Date of the rate"
          type="date"
          max={today()}
          {...field('rate_date', () => setDateChosen(true))}
        />
        <TextField
          label="Processing fee"
          hint="Of the loan"
          {...percent}
          {...field('processing_percent')}
        />
        <TextField label="Least down payment" {...percent} {...field('least_deposit_percent')} />
        <TextField label="Smallest loan" {...money} {...field('least_loan')} />
        <TextField label="Largest loan" {...money} {...field('most_loan')} />
        <TextField
          label="Longest term"
          suffix="years"
          inputMode="numeric"
          {...field('most_years')}
        />
        <TextField
          label="Share of income"
          hint="The most that all debts may take"
          {...percent}
          {...field('most_income_percent')}
        />
      </div>
      {lender.is_sample && (
        <Checkbox
          label="This lender is still fictional"
          hint="It is marked Sample, and is removed with the other samples."
          {...field('is_sample')}
        />
      )}
    </FormDialog>
  );
}
