import { Card, Container, toCedis, useQueryDraft } from '@efie/shared-ui';
import { useRef, useState } from 'react';
import { formatExact } from '../../shared/format';
import { usePersonalFigures } from '../../shared/personal-figures';
import { withStore } from '../../with-store';
import { Planning } from '../planning/planning';
import { RateAlerts } from './rate-alerts/rate-alerts';
import { SaveButton } from '../saved/save-button';
import { Schedule } from '../schedule/schedule';
import { ApplyLink } from './apply-link';
import { Articles } from './articles';
import { Banner } from './banner';
import { BudgetLinks } from './budget-links';
import { calculate } from '../../shared/loan/calculate';
import { CalculatorForm } from './calculator-form';
import styles from './calculator-page.module.css';
import { example } from './example';
import { NoSummary } from './no-summary';
import { PrintedInputs } from './printed-inputs';
import { readForm } from '../../shared/loan/read-form';
import { Summary } from '../../shared/loan/summary';

function CalculatorPage() {
  const [query, changeQuery] = useQueryDraft();
  const figures = usePersonalFigures(query, changeQuery);
  const { fields, inputs, city } = readForm(query);
  const calculation = inputs && calculate(inputs);
  const [cameWithPrice] = useState(query.has('amount'));
  const calculator = useRef<HTMLDivElement>(null);
  const firstField = useRef<HTMLInputElement>(null);

  function start() {
    calculator.current?.scrollIntoView();
    firstField.current?.focus({ preventScroll: true });
  }

  function fillIn(changes: Record<string, string>) {
    changeQuery(changes);
    // The button that had the focus is about to go, or is far from the result.
    start();
  }

  return (
    <>
      <Banner brief={cameWithPrice} onStart={start} />
      <Container className={styles.page}>
        <div id="calculator" ref={calculator} className={styles.calculator}>
          <Card as="section" aria-labelledby="loan-heading" className={styles.panel}>
            <h2 id="loan-heading">Your home and loan</h2>
            <p aria-hidden className={styles.runningTotal}>
              Each month{' '}
              <strong>{calculation ? formatExact(calculation.monthly.total) : '–'}</strong>
            </p>
            <div className={styles.screenOnly}>
              <CalculatorForm
                fields={fields}
                city={city}
                onChange={changeQuery}
                firstFieldRef={firstField}
              />
            </div>
            {inputs && <PrintedInputs inputs={inputs} />}
          </Card>
          <Card as="section" aria-labelledby="summary-heading" className={styles.panel}>
            <h2 id="summary-heading">Payment summary</h2>
            {calculation ? (
              <Summary calculation={calculation} />
            ) : (
              <NoSummary
                fields={fields}
                onTryExample={() => fillIn({ amount: String(toCedis(example.amount)) })}
              />
            )}
            <div className={styles.actions}>
              <SaveButton inputs={inputs} city={city} />
              <ApplyLink inputs={inputs} city={city} />
            </div>
            {calculation && <BudgetLinks calculation={calculation} city={city} />}
          </Card>
        </div>
        <p className={styles.note}>
          This is an estimate at a fixed rate, not an offer of a loan. The total payment includes
          any tax and insurance, but not the down payment, stamp duty, or legal and lender’s fees.
        </p>
        <div className={styles.screenOnly}>
          <Planning
            figures={figures}
            opensLenders={query.has('compare')}
            fields={fields}
            city={city}
            calculation={calculation}
            onUsePrice={fillIn}
          />
        </div>
        {calculation && <Schedule calculation={calculation} />}
        <div className={styles.more}>
          <RateAlerts />
          <Articles />
        </div>
      </Container>
    </>
  );
}

export default withStore(CalculatorPage);
