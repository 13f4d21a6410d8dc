import {
  Badge,
  ButtonLink,
  FactList,
  formatDate,
  formatMoney,
  SampleBadge,
  ui,
} from '@efie/shared-ui';
import { Check } from 'lucide-react';
import { formatExact, formatPercent } from '../../shared/format';
import styles from './lenders.module.css';
import { fits, type Offer } from './offer';

export function OfferCard({ offer, applyAt }: { offer: Offer; applyAt?: string }) {
  const { lender, payment, fee, totalCost, incomeNeeded, obstacles } = offer;
  return (
    <li className={styles.offer}>
      <h3>
        {lender.name} {lender.is_sample && <SampleBadge />}
      </h3>
      <p className={ui.note}>
        <strong className={styles.rate}>{formatPercent(lender.rate)}</strong> as of{' '}
        {formatDate(lender.rate_date, { month: 'short' })}
      </p>
      <FactList
        layout="rows"
        facts={[
          { label: 'Each month', value: formatExact(payment) },
          { label: 'Processing fee', value: formatExact(fee) },
          { label: 'Total cost', value: formatExact(totalCost) },
          { label: 'Income needed', value: formatMoney(incomeNeeded) },
        ]}
      />
      <div className={styles.verdict}>
        {fits(offer) ? (
          <Badge tone="success" icon={Check}>
            Fits this loan
          </Badge>
        ) : (
          <>
            <Badge tone="warning">Not eligible</Badge>
            <ul>
              {obstacles.map((obstacle) => (
                <li key={obstacle}>{obstacle}</li>
              ))}
            </ul>
          </>
        )}
        {applyAt && fits(offer) && (
          <ButtonLink to={applyAt} variant="secondary" block aria-label={`Apply: ${lender.name}`}>
            Apply
          </ButtonLink>
        )}
      </div>
    </li>
  );
}
