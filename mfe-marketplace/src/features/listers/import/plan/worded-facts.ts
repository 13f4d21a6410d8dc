import { holds } from '../../places';
import type { FieldName, Stated } from '../columns/fields';
import { advanceIn, bathroomsIn, bedroomsIn } from '../values/counts';
import { sizeIn } from '../values/size';
import { offMarketStatus } from '../values/status';
import { finderOf, furnishingWords } from '../values/words';
import { categoryIn, dealNamedIn } from './infer';
import type { PlaceMatcher } from './places';
import type { Report } from './plan';
import { readCell } from './read-row';
import { addressOf } from './settle-place';

const furnishingIn = finderOf(furnishingWords);

/** "SOLD: a house" and "A house (rented)", but not "A house to let" or "sold with its land". */
export const statusIn = (title: string) =>
  offMarketStatus(/\b(?:SOLD|RENTED|TAKEN)\b(?=.*\p{Ll})/u.exec(title)?.[0] ?? '') ??
  title
    .split(/[-–—:,|()[\]!*]/)
    .map((part) => offMarketStatus(part.trim()))
    .find(Boolean);

const afterThePlace =
  /\s(?:for|to (?:let|rent|lease)|with|going|at|in)\s.*|\s*(?:[-–—] |[(|!$₵]|\bGH[SC₵¢]?(?![a-z])).*/i;
export const notAPlace =
  /^(?:an?|the|good|great|excellent|perfect|prime|serene|quiet|gated|need|only|just|ghana)\b/i;

/** The words after each "at" or "in". */
export const phrasesIn = (text: string) =>
  [...text.matchAll(/(?:\b(?:at|in) |@ ?|\blocation: ?)(?=([^\n]{1,80}))/gi)]
    .slice(0, 3)
    .map(([, rest = '']) =>
      rest.replace(afterThePlace, '').replace(/(?<!\bSt)\. \p{L}.*|[\s.,]+$/gu, ''),
    );

function phrasesInTitle(title: string) {
  const ending = /(?:,| [-–—]|\b(?:for (?:sale|rent|lease)|to let)[ ,–—-]*) (.+)/i.exec(title)?.[1];
  const phrases = phrasesIn(title);
  return phrases.length === 0 && ending ? [ending] : phrases;
}

const aside =
  /\b(?:can|could|may|if|option\w*|request|extra|similar|other|also|than|our|call|visit|contact|meet|does not|doesn.t|no longer)\b/i;

/** Without the sentences that are about something else, or about what might be. */
const statementsIn = (description: string) =>
  description
    .split(/(?<=[.!?])\s+(?=\D)|\n/)
    .filter((sentence) => !aside.test(sentence))
    .join('\n');

/** The words of a row that may be its place, beside those in its columns. */
export const possiblePlacesIn = ({ title = '', description = '', location }: Stated) => [
  ...phrasesInTitle(title),
  ...(location ? [] : phrasesIn(statementsIn(description))),
];

export function factsIn(text: string, isLand: boolean): Stated {
  // Land has none of the rooms that it is said to suit.
  if (isLand)
    return {
      plot: readCell('plot', sizeIn(text)).value as Stated['plot'],
      deal: dealNamedIn(text),
    };
  return {
    bedrooms: bedroomsIn(text),
    bathrooms: bathroomsIn(text),
    furnishing: furnishingIn(text.replace(/furnished (?:kitchen|bath|wash|boy)\w*/gi, '')),
    advance: advanceIn(text),
    deal: dealNamedIn(text),
  };
}

/** What a new row says only in its title, type or description. Where a column says otherwise, the column wins. */
export function wordedFacts(stated: Stated, matchPlace: PlaceMatcher, report: Report): Stated {
  const { title = '', kind = '' } = stated;
  const description = statementsIn(stated.description ?? '');
  const isLand =
    (stated.category ?? categoryIn(`${kind} | ${title} | ${description.slice(0, 80)}`)) === 'Land';
  const isKnown = (phrase: string) => !matchPlace(phrase).isDoubtful;
  const name = title === title.toLowerCase() ? /^\p{L}/u : /^\p{Lu}/u;
  const location =
    phrasesInTitle(title).find(isKnown) ??
    phrasesIn(title).find((phrase) => name.test(phrase) && !notAPlace.test(phrase));
  const sources = {
    title: { ...factsIn(`${title} | ${kind}`, isLand), status: statusIn(title), location },
    description: {
      ...factsIn(description, isLand),
      location: phrasesIn(description).find((phrase) => matchPlace(phrase).isWhole),
    },
  };

  const { bedrooms } = sources.title;
  if (stated.bedrooms !== undefined && (bedrooms ?? stated.bedrooms) !== stated.bedrooms) {
    report.warn('bedrooms', `This is ${stated.bedrooms}, but the title or type says ${bedrooms}.`);
  }
  const filed = matchPlace(addressOf(stated), stated).place;
  const named = location && matchPlace(location).place;
  if (named && filed && !holds(named, filed) && !holds(filed, named)) {
    report.warn('location', `This is in ${filed.name}, but the title says ${named.name}.`);
  }

  function isMissing(field: FieldName, value: unknown) {
    if (stated[field] !== undefined) return false;
    if (field === 'plot') return !stated.size && !stated.plotSize;
    if (field !== 'location' || !stated.place) return true;
    // A column of towns leaves room for a neighbourhood in the same one.
    const narrower = matchPlace(String(value)).place;
    return Boolean(filed && narrower && narrower !== filed && holds(filed, narrower));
  }

  const facts: Record<string, unknown> = {};
  for (const source of ['title', 'description'] as const) {
    for (const [field, value] of Object.entries(sources[source]) as [FieldName, unknown][]) {
      if (value === undefined || field in facts || !isMissing(field, value)) continue;
      facts[field] = value;
      report.inferred.push({ field, source });
    }
  }
  // The narrower place says all that the column does.
  return facts.location ? { ...facts, place: undefined } : facts;
}
