import { CellError, findName, quoted, type CellContext } from './cell-context';
import { oneOf, yesOrNo } from './choices';
import { fold, saysNothing } from './text';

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

const statusWords = {
  Withdrawn:
    /\b(?:withdrawn|archived|inactive|expired|delisted|taken|on hold|off (?:the )?market|(?:un|not |no longer )(?:available|for sale|for rent|on (?:the )?market))\b/,
  Sold: /(?<!be |being |not )\bsold\b/,
  Let: /\b(?:rented|leased|occupied|tenanted)\b|(?:^|\b(?:is|already|now|been|date) )let\b/,
  'Under Offer': /\b(?:under offer|reserved)\b/,
};
const onTheMarket = /\b(?:avail\w*|active|live|listed|vacant|publish\w*|market|advertised?)\b/;

/** What yes or no means under a heading such as "Available?" or "Sold?". */
function statusOfAnswer(isYes: boolean, heading: string) {
  const asked = findName(statusWords, fold(heading.replace(/\(.*/, '')));
  if (asked) return isYes ? asked : undefined;
  if (isYes) return 'Available';
  return heading.includes('publish') ? 'Draft' : 'Withdrawn';
}

export function readAvailable(text: string, { heading }: CellContext) {
  const named = status.find(text);
  const answer = yesOrNo.find(text);
  if (named) return named;
  if (!answer) throw new CellError(`${quoted(text)} is not yes, no or a status.`);
  return statusOfAnswer(answer === 'Yes', heading);
}

/** What may keep a row from being available in a column that is not imported: "Already sold". */
export function statusInRemark(text: string, heading: string) {
  const [words, name] = [fold(text), fold(heading)];
  const headed = findName(statusWords, name);
  const answer = yesOrNo.find(text);
  if (answer && (headed ?? onTheMarket.test(name))) {
    const meant = statusOfAnswer(answer === 'Yes', name);
    return meant === 'Available' ? undefined : meant;
  }
  // Anything under "Date sold" says that it is.
  return (
    findName(statusWords, words) ??
    offMarketStatus(text) ??
    (saysNothing(text) ? undefined : headed)
  );
}
