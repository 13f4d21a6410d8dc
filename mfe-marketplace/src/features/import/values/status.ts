import { CellError, quoted, type CellContext } from './cell-context';
import { oneOf, yesOrNo } from './choices';
import { fold } from './text';

export const status = oneOf({
  Available: 'active, published, live, vacant, on the market, now, immediately, immediate',
  'Under Offer': 'offer, pending, reserved',
  Let: 'rented, rented out, leased, occupied, let agreed',
  Sold: 'sold out',
  Withdrawn: 'inactive, off market, off the market, archived, unavailable, not available, taken',
  Draft: 'unpublished',
});

export const isOffMarket = (name = '') => ['Let', 'Sold', 'Withdrawn', 'Draft'].includes(name);

export function offMarketStatus(text: string) {
  const found = text.length < 20 ? status.find(text) : undefined;
  return isOffMarket(found) ? found : undefined;
}

/** Yes or no to the question that the heading asks, such as "Available?" or "Sold?". */
export function readAvailable(text: string, { heading }: CellContext) {
  const named = status.find(text);
  const answer = yesOrNo.find(text);
  if (named) return named;
  if (!answer) throw new CellError(`${quoted(text)} is not yes, no or a status.`);

  const asked = offMarketStatus(fold(heading.replace(/\(.*/, '')).replace(/^is ?/, ''));
  if (asked) return answer === 'Yes' ? asked : undefined;
  if (answer === 'Yes') return 'Available';
  return heading.includes('publish') ? 'Draft' : 'Withdrawn';
}
