import { vocabulary } from '../../../../shared/vocabulary';
import type { Columns } from '../stored/listing';
import { findName, onlyName } from '../values/cell-context';
import { fold } from '../values/text';
import { anyOf, dealWords, finderOf } from '../values/words';

// "Rental income" and "a quick sale" name no deal.
const dealIn = finderOf(dealWords, /^(?:for|to|on|\d)/);
const headingWords = {
  'For Sale': /\b(?:sale|selling) price\b/,
  'For Rent': /^(?:monthly |yearly |annual )?rent(?:al)?\b/,
};

/** The deal that a title or a heading names, if it names exactly one. */
export function dealNamedIn(text = '') {
  const words = fold(text);
  const offersBoth = /\b(?:sale|rent|lease) (?:or |and )?(?:for )?(?:sale|rent|lease)\b/.test(
    words,
  );
  return offersBoth ? undefined : (dealIn(words) ?? onlyName(headingWords, words));
}

const { land, shop, office, warehouse, ...homes } = vocabulary.propertyType;
const nouns = (...phrases: string[]) => new RegExp(String.raw`\b(?:${anyOf(...phrases)})s?\b`);
const categoryWords = {
  Residential: nouns(...Object.values(homes), 'home, studio, room, bedroom, chamber'),
  Land: nouns(land, 'acre'),
  Commercial: nouns(shop, office, warehouse, 'commercial, showroom, factory, hotel'),
};

/** What follows such a word is a landmark, and not where the property is. */
export const landmark =
  /\b(?:near|opposite|opp|behind|off|close to|next to|not far from|after|outside|from|(?:way|min\w*|km|drive) to)\b[^,]*/gi;

/** The first that the words name: "Land for a house" is land. */
export function categoryIn(text: string) {
  const first = new RegExp(
    Object.values(categoryWords)
      .map(({ source }) => source)
      .join('|'),
  );
  return findName(categoryWords, first.exec(fold(text))?.[0] ?? '');
}

export function inferCategory({ subcategory, bedrooms, title, plot_width, plot_size }: Columns) {
  return (
    findName(categoryWords, fold(subcategory ?? '')) ??
    (bedrooms ? 'Residential' : undefined) ??
    categoryIn(title) ??
    ((plot_width ?? plot_size) ? 'Land' : undefined)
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
