import { Card, formatDate, formatNumber, ui } from '@efie/shared-ui';
import { useState } from 'react';
import { measureNames, measures, type Measure, type Performance } from './performance-api';
import styles from './performance.module.css';

const dayOf = (day = '') => formatDate(day, { month: 'short' });

/** Each total is a button that draws it over time. */
export function Totals({ performance: { totals, steps, stepDays } }: { performance: Performance }) {
  const [measure, setMeasure] = useState<Measure>('opened');
  const highest = Math.max(...steps.map(({ counts }) => counts[measure]));
  const span = stepDays === 1 ? 'a day' : `${stepDays} days`;

  return (
    <Card className={ui.stack4}>
      <div className={styles.totals}>
        {measureNames.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === measure}
            onClick={() => setMeasure(name)}
          >
            {measures[name]} <strong>{formatNumber(totals[name])}</strong>
          </button>
        ))}
      </div>
      <figure className={ui.stack1}>
        <figcaption className={ui.note}>
          {measures[measure]}:{' '}
          {highest > 0 ? `at most ${formatNumber(highest)} in ${span}` : 'none in this period'}
        </figcaption>
        {highest > 0 && (
          <>
            <div className={styles.bars}>
              {steps.map(({ day, counts }) => {
                const words = `${stepDays > 1 ? `${span} from ` : ''}${dayOf(day)}: ${formatNumber(counts[measure])}`;
                const height = (counts[measure] / (highest || 1)) * 100;
                return (
                  <svg key={day} role="img" aria-label={words}>
                    <title>{words}</title>
                    <rect y={`${100 - height}%`} width="100%" height={`${height}%`} rx={2} />
                  </svg>
                );
              })}
            </div>
            <p aria-hidden className={styles.ends}>
              <span>{dayOf(steps[0]?.day)}</span> Today
            </p>
          </>
        )}
      </figure>
    </Card>
  );
}
