import type { Columns } from '../stored/listing';
import { findName } from '../values/cell-context';
import { fold } from '../values/text';
import { landmark } from './places';

const dealWords = {
  'For Sale': /\bfor sale\b|\b(?:sale|selling) price\b/,
  'For Rent': /\b(?:for rent|to let|to rent)\b|^(?:monthly |yearly |annual )?rent(?:al)?\b/,
  'For Lease': /\b(?:for|to) lease\b/,
};

/** The deal that a title or a heading names, if it names exactly one. */
export function dealNamedIn(text = '') {
  const words = fold(text);
  const named = Object.entries(dealWords).filter(([, pattern]) => pattern.test(words));
  const offersBoth = /\b(?:sale|rent|lease) (?:or |and )?(?:sale|rent|lease)\b/.test(words);
  return named.length === 1 && !offersBoth ? named[0]?.[0] : undefined;
}

const categoryWords = {
  Residential:
    /\b(?:house|home|apartment|flat|villa|bungalow|townhouse|penthouse|mansion|duplex|studio|room|bedroom|chamber)s?\b/,
  Land: /\b(?:land|plot|farmland|acre)s?\b/,
  Commercial: /\b(?:commercial|shop|store|office|warehouse|showroom|factory|hotel)s?\b/,
};

/** The first that the words name: "Land for a house" is land. */
export function categoryIn(text: string) {
  const first = new RegExp(
    Object.values(categoryWords)
      .map(({ source }) => source)
      .join('|'),
  );
  return findName(categoryWords, first.exec(fold(text))?.[0] ?? '');
}

export function inferCategory({ subcategory, bedrooms, title, plot_width }: Columns) {
  return (
    findName(categoryWords, fold(subcategory ?? '')) ??
    (bedrooms ? 'Residential' : undefined) ??
    categoryIn(title) ??
    (plot_width ? 'Land' : undefined)
  );
}

const capitalised = (text: string) =>
  text.replace(/(?<![\p{L}'’])\p{Ll}/gu, (letter) => letter.toUpperCase());

const plainKinds: Record<string, string> = {
  Residential: 'home',
  Commercial: 'commercial property',
};

/** "3 bedroom house for sale in East Legon" */
export function composeTitle(columns: Columns, placeLabel = ''): string {
  const { bedrooms, subcategory, category, listing_type, location } = columns;
  const kind = subcategory?.toLowerCase() ?? plainKinds[category] ?? 'land';
  const rooms = bedrooms && !/room|chamber|\bbed/.test(kind) ? `${bedrooms} bedroom ` : '';
  // Its first words, without a landmark or the stray marks that pasted adverts carry.
  const ownWords = /\p{L}{2}[\p{L}\p{N} .'’-]+/u.exec(
    location?.replace(landmark, '').replace(/<\/?\w+>/g, '') ?? '',
  )?.[0];
  const where = capitalised((ownWords ?? placeLabel.split(',')[0] ?? '').trim());

  const title = `${rooms}${kind} ${listing_type.toLowerCase()}${where && ` in ${where}`}`;
  return [...title.replace(/^./u, (letter) => letter.toUpperCase())].slice(0, 140).join('');
}
