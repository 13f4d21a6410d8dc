import type { Stated } from '../columns/fields';
import { furnishing } from '../values/choices';
import { advanceIn, bathroomsIn, bedroomsIn } from '../values/counts';
import { offMarketStatus } from '../values/status';
import { fold } from '../values/text';
import { categoryIn } from './infer';
import { holds, otherTown, type PlaceMatcher } from './places';
import type { Report } from './plan';

function furnishingIn(text: string) {
  const phrases = fold(text).match(/\b(?:(?:semi|part\w*|fully|not|un) ?)?furnished\b/g) ?? [];
  const named = new Set(phrases.map(furnishing.find));
  return named.size === 1 ? [...named][0] : undefined;
}

/** "SOLD: a house" and "A house (rented)", but not "A house to let" or "sold with its land". */
export const statusIn = (title: string) =>
  offMarketStatus(/\b(?:SOLD|RENTED|TAKEN)\b(?=.*\p{Ll})/u.exec(title)?.[0] ?? '') ??
  title
    .split(/[-–—:,|()[\]!*]/)
    .map((part) => offMarketStatus(part.trim()))
    .find(Boolean);

const afterThePlace =
  /\s(?:for|to (?:let|rent|lease)|with|going|at|in)\s.*|\s*(?:[-–—] |[(|!$₵]|GH).*/i;
const notAPlace =
  /^(?:an?|the|good|great|excellent|perfect|prime|serene|quiet|gated|need|only|just|ghana)\b/i;

/** A place that we know, or failing that the name that follows "at" or "in". */
function locationIn(title: string, matchPlace: PlaceMatcher) {
  const phrases = [...title.matchAll(/(?:\b(?:at|in) |@ ?)(?=(.+))/gi)].map(([, rest = '']) =>
    rest.replace(afterThePlace, '').replace(/[\s.,]+$/, ''),
  );
  const name = title === title.toLowerCase() ? /^\p{L}/u : /^\p{Lu}/u;
  const ending = /(?:,| [-–—]|\b(?:for (?:sale|rent|lease)|to let)[ ,–—-]*) (.+)/i.exec(title)?.[1];
  return (
    [...phrases, ...(phrases.length === 0 && ending ? [ending] : [])].find(
      (phrase) => !matchPlace(phrase).isDoubtful,
    ) ?? phrases.find((phrase) => name.test(phrase) && !notAPlace.test(phrase))
  );
}

/** What a new row says only in its title or type. Where a column says otherwise, the column wins. */
export function factsInTitle(stated: Stated, matchPlace: PlaceMatcher, { warn }: Report): Stated {
  const { title = '', kind = '', bedrooms } = stated;
  // Land has none of the rooms that it is said to suit.
  const words = categoryIn(title) === 'Land' ? '' : `${title} | ${kind}`;
  const facts = {
    bedrooms: bedroomsIn(words),
    bathrooms: bathroomsIn(words),
    furnishing: furnishingIn(words),
    advance: advanceIn(title),
    status: statusIn(title),
  };
  if (bedrooms !== undefined && (facts.bedrooms ?? bedrooms) !== bedrooms) {
    warn('bedrooms', `This is ${bedrooms}, but the title or type says ${facts.bedrooms}.`);
  }

  const location = locationIn(title, matchPlace);
  const text = [stated.location, stated.place].filter(Boolean).join(', ');
  if (!text) return { ...facts, location };

  const [named, filed] = [location && matchPlace(location).place, matchPlace(text).place];
  if (named && filed && !holds(named, filed) && !holds(filed, named)) {
    warn('location', `This is in ${filed.name}, but the title says ${named.name}.`);
  } else if (filed && location && otherTown.test(location) && !otherTown.test(text)) {
    warn('location', `This is in ${filed.name}, but the title says ${location}.`);
  }
  return facts;
}
