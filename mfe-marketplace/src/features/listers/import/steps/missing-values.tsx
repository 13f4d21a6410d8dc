import { TextField } from '@efie/shared-ui';
import { useState } from 'react';
import type { FieldName } from '../columns/fields';
import styles from '../import.module.css';
import type { Plan } from '../plan/plan';
import { readRate } from '../plan/settle-money';
import { Panel } from './panel';
import { QuestionField } from './question-field';
import { SharedValueField } from './shared-value-field';
import type { SettingsProps } from './step';

const answerable: FieldName[] = ['deal', 'period', 'sizeUnit', 'leaseTerm', 'contactName'];

/** Asks once for what would otherwise refuse row after row. */
export function MissingValues({ plan, ...props }: SettingsProps & { plan: Plan }) {
  const { settings, onChange } = props;
  const wanted = new Set(plan.rows.flatMap(({ problems }) => problems.map(({ needs }) => needs)));
  // A question stays once it is answered, so that the answer can be changed.
  const [asked, setAsked] = useState<FieldName[]>([]);
  const fresh = answerable.filter(
    (field) => wanted.has(field) && !asked.includes(field) && !settings.mapping.includes(field),
  );
  if (fresh.length > 0) setAsked([...asked, ...fresh]);
  if (asked.length + plan.currencies.length + plan.questions.length === 0) return null;

  return (
    <Panel title="What the file does not say" lead="Each answer goes to all the rows that need it.">
      {plan.questions.map((question) => (
        <QuestionField key={question.key} question={question} {...props} />
      ))}
      <div className={styles.tiles}>
        {plan.currencies.map((currency) => {
          const rate = settings.rates[currency] ?? '';
          const isUnreadable = rate !== '' && !readRate(rate.replace(/[.,]$/, ''));
          return (
            <TextField
              key={currency}
              label={`Cedis for 1 ${currency}`}
              hint="Prices are converted at this rate, and shown in cedis."
              prefix="GH₵"
              inputMode="decimal"
              value={rate}
              error={isUnreadable ? 'Enter a rate above 0, like 12.50.' : undefined}
              onChange={({ target }) =>
                onChange({ rates: { ...settings.rates, [currency]: target.value } })
              }
            />
          );
        })}
        {asked.map((field) => (
          <SharedValueField key={field} field={field} {...props} />
        ))}
      </div>
    </Panel>
  );
}
