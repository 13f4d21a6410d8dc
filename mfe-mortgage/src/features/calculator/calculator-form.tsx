import { formatMoney, QueryForm, SelectField, TextField, ui } from '@efie/shared-ui';
import type { ChangeEvent, Ref } from 'react';
import { valueLimits, yearLimits } from '../../shared/terms';
import styles from './calculator-form.module.css';
import { cities, type City } from '../../shared/loan/cities';
import { DownPaymentField } from '../../shared/loan/down-payment-field';
import type { FieldName, Fields } from '../../shared/loan/read-form';

interface CalculatorFormProps {
  fields: Fields;
  city: City | undefined;
  onChange: (changes: Record<string, string>) => void;
  firstFieldRef: Ref<HTMLInputElement>;
}

function amountHint({ amount }: Fields) {
  return amount.value ? formatMoney(amount.value) : `From ${formatMoney(valueLimits.least)}`;
}

export function CalculatorForm({ fields, city, onChange, firstFieldRef }: CalculatorFormProps) {
  function field(name: FieldName, hint?: string) {
    const { text, error } = fields[name];
    return {
      name,
      value: text,
      error,
      // The message takes the hint's place, so that the form holds still under the typing.
      hint: error ? undefined : hint,
      inputMode: 'decimal' as const,
      autoComplete: 'off',
      onChange: (event: ChangeEvent<HTMLInputElement>) => onChange({ [name]: event.target.value }),
    };
  }

  return (
    <QueryForm action="/mortgage#summary-heading" submitLabel="Calculate" className={styles.fields}>
      <TextField
        label="Property value"
        prefix="GH₵"
        ref={firstFieldRef}
        {...field('amount', amountHint(fields))}
      />
      <DownPaymentField propertyValue={fields.amount.value} {...field('downPayment')} />
      <div className={styles.pair}>
        <TextField label="Interest rate" suffix="%" {...field('rate', 'A year, fixed')} />
        <TextField
          label="Loan term"
          suffix="years"
          {...field('term', `${yearLimits.least} to ${yearLimits.most} years`)}
          inputMode="numeric"
        />
      </div>
      <TextField
        label="Property tax"
        optional
        prefix="GH₵"
        {...field('propertyTax', 'For a year')}
      />
      <TextField
        label="Home insurance"
        optional
        prefix="GH₵"
        {...field('homeInsurance', 'For a year')}
      />
      <SelectField
        label="City"
        name="city"
        hint="For finding homes within your budget"
        className={ui.wide}
        options={[...cities, { value: '', label: 'Anywhere in Ghana' }]}
        value={city?.value ?? ''}
        onChange={(event) => onChange({ city: event.target.value })}
      />
    </QueryForm>
  );
}
