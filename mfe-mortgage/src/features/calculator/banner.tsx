import { ButtonLink, Container, formatMoney, KenteBand } from '@efie/shared-ui';
import { ArrowDown } from 'lucide-react';
import type { MouseEvent } from 'react';
import { formatExact, formatRange } from '../../shared/format';
import { cities } from '../../shared/loan/cities';
import { defaultRate, defaultYears, usualLoans, yearLimits } from '../../shared/terms';
import styles from './banner.module.css';
import { example } from './example';

const facts = [
  { label: 'Loans', value: formatRange(usualLoans) },
  { label: 'Terms', value: `${yearLimits.least} to ${yearLimits.most} years` },
  { label: 'Cities', value: cities.map((city) => city.label).join(', ') },
];

interface BannerProps {
  /** For a visitor who came with a price, and could take the example's payment for their own. */
  brief: boolean;
  onStart: () => void;
}

export function Banner({ brief, onStart }: BannerProps) {
  function start(event: MouseEvent) {
    event.preventDefault();
    onStart();
  }

  return (
    <div className={styles.banner}>
      <Container className={styles.layout}>
        <div>
          <h1>Mortgage Calculator</h1>
          <p className={styles.lead}>
            See what a home would cost you each month, and in all, before you talk to a lender.
          </p>
          {!brief && (
            <ButtonLink
              className={styles.start}
              href="#calculator"
              variant="accent"
              icon={ArrowDown}
              onClick={start}
            >
              Start Free Calculation
            </ButtonLink>
          )}
        </div>
        {!brief && (
          <div className={styles.example}>
            <p>Example: a {formatMoney(example.amount)} property</p>
            <p>
              <strong>{formatExact(example.payment)}</strong> a month
            </p>
            <p>
              at {defaultRate}% over {defaultYears} years, with no down payment, tax or insurance.
            </p>
          </div>
        )}
        <dl className={styles.facts}>
          {facts.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Container>
      <KenteBand />
    </div>
  );
}
