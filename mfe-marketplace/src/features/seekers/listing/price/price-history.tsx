import { Badge, formatDate, formatMoney } from '@efie/shared-ui';
import { withPeriod } from '../../../../shared/listing-wording';
import type { AskingPrice } from '../../../../shared/listing/types';
import { priceChange } from './price-arithmetic';
import { PriceCard } from './price-card';
import styles from './price-history.module.css';

export function PriceHistory({ prices }: { prices: AskingPrice[] }) {
  return (
    <PriceCard title="Price history">
      <ol className={styles.history}>
        {prices.map((asked, index) => {
          const change = priceChange(asked, prices[index + 1]);
          return (
            <li key={index}>
              <time dateTime={asked.askedAt}>{formatDate(asked.askedAt, { month: 'short' })}</time>
              {change && <Badge tone={change.isCut ? 'success' : 'warning'}>{change.label}</Badge>}
              <strong>{withPeriod(formatMoney(asked.price), asked)}</strong>
            </li>
          );
        })}
      </ol>
    </PriceCard>
  );
}
