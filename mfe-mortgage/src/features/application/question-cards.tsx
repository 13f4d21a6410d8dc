import { Card, SelectField, TextArea, TextField, ui } from '@efie/shared-ui';
import { formatPercent } from '../../shared/format';
import type { Lender } from '../../shared/lenders';
import { DownPaymentField } from '../../shared/loan/down-payment-field';
import { readPropertyValue } from '../../shared/loan/read-fields';
import { employments } from './answers';
import styles from './application.module.css';
import { longestNotes } from './read-application';
import type { ApplicationFormState } from './use-application-form';

const figure = { inputMode: 'decimal', autoComplete: 'off', maxLength: 40 } as const;
const money = { ...figure, prefix: 'GH₵' };

const lenderOption = ({ id, name, rate, is_sample }: Lender) => ({
  value: id,
  label: `${name}${is_sample ? ' (sample)' : ''}, ${formatPercent(rate)}`,
});

interface LoanQuestionsProps {
  form: ApplicationFormState;
  lenders: readonly Lender[];
}

export function LoanQuestions({ form: { field, reading }, lenders }: LoanQuestionsProps) {
  const lender = field('lender');
  return (
    <Card as="section" className={styles.panel}>
      <h2>Your loan</h2>
      <div className={styles.fields}>
        <TextField label="Property value" {...money} {...field('amount')} />
        <DownPaymentField
          propertyValue={readPropertyValue(field('amount').value).value}
          {...figure}
          {...field('downPayment')}
        />
        {(lenders.length > 0 || lender.value) && (
          <SelectField
            label="Lender"
            className={ui.wide}
            options={lenders.map(lenderOption)}
            {...lender}
          >
            {reading.errors.lender && <option value={lender.value}>No longer listed</option>}
            <option value="">No preference</option>
          </SelectField>
        )}
        <TextField label="Loan term" suffix="years" {...figure} {...field('term')} />
        {!reading.lender && (
          <TextField label="Interest rate" suffix="%" {...figure} {...field('rate')} />
        )}
      </div>
    </Card>
  );
}

export function ApplicantQuestions({ form: { field } }: { form: ApplicationFormState }) {
  return (
    <Card as="section" className={styles.panel}>
      <h2>About you</h2>
      <div className={styles.fields}>
        <TextField label="Full name" autoComplete="name" maxLength={240} {...field('fullName')} />
        <TextField
          label="Phone number"
          type="tel"
          autoComplete="tel"
          maxLength={40}
          {...field('phone')}
        />
        <SelectField
          label="Employment"
          className={ui.wide}
          options={employments.map((value) => ({ value, label: value }))}
          {...field('employment')}
        >
          <option value="">Choose one</option>
        </SelectField>
        <TextField label="Monthly income" hint="After tax" {...money} {...field('income')} />
        <TextField
          label="Other repayments"
          optional
          hint="Each month"
          {...money}
          {...field('debts')}
        />
        <TextArea
          label="Anything else we should know"
          optional
          rows={3}
          maxLength={longestNotes}
          hint="Such as the home you have in mind. Leave out ID and account numbers."
          className={ui.wide}
          {...field('notes')}
        />
      </div>
    </Card>
  );
}
