import { Container, KenteBand } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { formatRange } from '../../shared/format';
import { usualLoans, yearLimits } from '../../shared/terms';
import styles from './banner.module.css';
import { cities } from '../../shared/loan/cities';

const facts = [
  { label: 'Loans', value: formatRange(usualLoans) },
  { label: 'Terms', value: `${yearLimits.least} to ${yearLimits.most} years` },
  { label: 'Cities', value: cities.map((city) => city.label).join(', ') },
];

/** What the banner says to everyone, which is also the page's opening. */
export function BannerLayout({ action, children }: { action?: ReactNode; children?: ReactNode }) {
  return (
    <div className={styles.banner}>
      <Container className={styles.layout}>
        <div>
          <h1>Mortgage Calculator</h1>
          <p className={styles.lead}>
            See what a home would cost you each month, and in all, before you talk to a lender.
          </p>
          {action}
        </div>
        {children}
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
