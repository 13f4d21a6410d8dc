import { Card, formatCompactMoney, formatMoney } from '@efie/shared-ui';
import { total } from '../../shared/schedule';
import type { Calculation } from '../../shared/loan/calculate';
import styles from './schedule-chart.module.css';

const gridShares = [1, 0.75, 0.5, 0.25, 0];

/** A top for the axis whose quarters are round figures. */
function roundTop(highest: number) {
  const unit = 10 ** Math.floor(Math.log10(highest / 4));
  const step = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((each) => each * unit * 4 >= highest) ?? 10;
  return step * unit * 4;
}

export function ScheduleChart({ calculation }: { calculation: Calculation }) {
  const { years, loanAmount, totalInterest, inputs } = calculation;
  const ends = Array.from({ length: inputs.term + 1 }, (_unused, year) => year);
  const paid = (part: 'principal' | 'interest') =>
    ends.map((year) => total(years.slice(0, year), part));
  const lines = [
    {
      label: 'Balance',
      look: styles.balance,
      values: paid('principal').map((sum) => loanAmount - sum),
    },
    { label: 'Principal paid', look: styles.principal, values: paid('principal') },
    { label: 'Interest paid', look: styles.interest, values: paid('interest') },
  ];
  const top = roundTop(Math.max(loanAmount, totalInterest, 100_00));
  const across = (year: number) => (year / inputs.term) * 100;
  const description =
    `Over ${inputs.term} years the balance falls from ${formatMoney(loanAmount)} to nothing, ` +
    `and the interest paid comes to ${formatMoney(totalInterest)}. The table has every figure.`;

  return (
    <Card className={styles.chart}>
      <div role="img" aria-label={description}>
        <div className={styles.legend}>
          {lines.map(({ label, look }) => (
            <span key={label}>
              <svg width="24" height="8">
                <polyline points="0,4 24,4" className={look} />
              </svg>
              {label}
            </span>
          ))}
        </div>
        {/* The words are HTML, so that stretching the drawing to any width leaves them legible. */}
        <div className={styles.plot}>
          <div className={styles.amounts}>
            {gridShares.map((share) => (
              <span key={share}>{formatCompactMoney(top * share)}</span>
            ))}
          </div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {gridShares.map((share) => (
              <path key={share} d={`M0 ${share * 100}h100`} className={styles.grid} />
            ))}
            {lines.map(({ label, look, values }) => (
              <polyline
                key={label}
                className={look}
                points={values
                  .map((value, year) => `${across(year)},${100 - (value / top) * 100}`)
                  .join(' ')}
              />
            ))}
          </svg>
          <svg className={styles.years}>
            {ends
              .filter((year) => year % (inputs.term > 6 ? 5 : 1) === 0)
              .map((year) => (
                <text key={year} x={`${across(year)}%`} y="1.15em">
                  {year}
                </text>
              ))}
          </svg>
          <p className={styles.axis}>Years</p>
        </div>
      </div>
    </Card>
  );
}
