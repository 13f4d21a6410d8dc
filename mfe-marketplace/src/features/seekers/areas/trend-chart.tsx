import { Card, formatCompactMoney, formatDate, ui } from '@efie/shared-ui';
import { marketLabel, wholeCedis } from './area-wording';
import styles from './area.module.css';
import type { FollowedMarket } from './types';

const monthOf = (day: string) => formatDate(day, { month: 'short' }).replace(/^\d+ /, '');

/** A bar for each month that had five properties, from a baseline of zero. */
export function TrendChart({ market }: { market: FollowedMarket }) {
  const { trend } = market;
  const highest = Math.max(...trend.map(({ median }) => median));
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last) return null;
  const change = Math.round((last.median / first.median - 1) * 100);
  const direction = change === 0 ? 'Level' : `${change > 0 ? 'Up' : 'Down'} ${Math.abs(change)}%`;

  return (
    <Card className={ui.stack3}>
      <p className={ui.stack0}>
        <strong>{marketLabel(market)}</strong>
        <span className={ui.note}>
          {first === last
            ? 'There is one month of figures so far.'
            : `${direction} since ${monthOf(first.month)}.`}
        </span>
      </p>
      <ol className={styles.bars}>
        {trend.map(({ month, median, count }, index) => {
          const words = `${monthOf(month)}: ${wholeCedis(median)}, from ${count} properties`;
          const height = (median / highest) * 100;
          const isLabelled = trend.length <= 4 || index === 0 || index === trend.length - 1;
          return (
            <li key={month}>
              <span aria-hidden>{isLabelled && formatCompactMoney(median)}</span>
              <svg role="img" aria-label={words}>
                <title>{words}</title>
                <rect y={`${100 - height}%`} width="100%" height={`${height}%`} rx={3} />
              </svg>
              <span aria-hidden>{isLabelled && monthOf(month)}</span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
