import type { Stated } from '../columns/fields';
import { isOffMarket } from '../values/status';
import type { Report } from './plan';

/** Saving as drafts puts nothing on the market. */
export function settleStatus(current: string, stated: Stated, publish: boolean, { warn }: Report) {
  const { status, available } = stated;
  // Of two columns that disagree, the one that keeps it off the market is the safer.
  const isOverruled = available && available !== 'Available' && !isOffMarket(status);
  const wanted = isOverruled ? available : (status ?? available);
  if (publish) return wanted ?? (current === 'Draft' ? 'Available' : current);

  if (current === 'Draft') {
    if (wanted && !['Draft', 'Available'].includes(wanted)) {
      warn('status', `It is saved as a draft, and not as ${wanted}.`);
    }
    return current;
  }
  if (wanted && isOffMarket(current) && !isOffMarket(wanted)) {
    warn('status', `It stays ${current}. Choose Publish to put it back on the market.`);
    return current;
  }
  return wanted ?? current;
}
