import { useHost } from '@efie/contract';
import { Checkbox, FormDialog, TextField, toCedis } from '@efie/shared-ui';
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

const usualTerms = {
  least_deposit_percent: usualDownPaymentPercent,
  most_income_percent: usualIncomePercent,
  most_years: 20,
  least_loan: usualLoans.least,
  most_loan: usualLoans.most,
};

export function LenderDialog({ lender, others, onClose }: LenderDialogProps) {
  const { toast } = useHost();
  const [save] = useSaveLenderMutation();
  const [errors, setErrors] = useState<Partial<Record<string, string>>>({});
  const [isNewRate, setNewRate] = useState(false);
  const [chosenDate, setChosenDate] = useState<string>();
  // A new rate is today's, unless the admin has said otherwise.
  const date = chosenDate ?? (isNewRate ? undefined : lender.rate_date) ?? today();
  const start = { ...usualTerms, ...lender };

  function submit(fields: FormData) {
    const found = readLender(
      fields,
      others.map((other) => other.name),
    );
    setErrors(found.errors);
    return found.values && save({ id: lender.id, ...found.values });
  }

  const field = (name: keyof Lender) => ({ name, error: errors[name], autoComplete: 'off' });
  const percent = (name: 'rate' | `${'processing' | 'least_deposit' | 'most_income'}_percent`) =>
    ({ ...field(name), suffix: '%', inputMode: 'decimal', defaultValue: start[name] }) as const;
  const money = (name: 'least_loan' | 'most_loan') =>
    ({
      ...field(name),
      prefix: 'GH₵',
      inputMode: 'decimal',
      defaultValue: toCedis(start[name]),
    }) as const;

  return (
    <FormDialog
      title={lender.id ? 'Edit lender' : 'Add lender'}
      confirm="Save"
      onSubmit={submit}
      onDone={() => toast.success('Lender saved')}
      onClose={onClose}
    >
      <TextField label="Name" defaultValue={lender.name} data-autofocus {...field('name')} />
      <div className={styles.fields}>
        <TextField
          label="Yearly rate"
          hint={lender.id && 'A change is mailed to subscribers'}
          onChange={({ target }) => setNewRate(parsePercent(target.value) !== lender.rate)}
          {...percent('rate')}
        />
        <TextField
          label="Date of the rate"
          type="date"
          max={today()}
          value={date}
          onChange={({ target }) => setChosenDate(target.value)}
          {...field('rate_date')}
        />
        <TextField label="Processing fee" hint="Of the loan" {...percent('processing_percent')} />
        <TextField label="Least down payment" {...percent('least_deposit_percent')} />
        <TextField label="Smallest loan" {...money('least_loan')} />
        <TextField label="Largest loan" {...money('most_loan')} />
        <TextField
          label="Longest term"
          suffix="years"
          inputMode="numeric"
          defaultValue={start.most_years}
          {...field('most_years')}
        />
        <TextField
          label="Share of income"
          hint="The most that all debts may take"
          {...percent('most_income_percent')}
        />
      </div>
      {lender.is_sample && (
        <Checkbox
          name="is_sample"
          label="This lender is still fictional"
          hint="It is marked Sample, and is removed with the other samples."
          defaultChecked
        />
      )}
    </FormDialog>
  );
}
