import { formatPhone, storableText } from '@efie/shared-ui';
// Values that are stored together, so that a fault in one holds back the others.
import { atRate } from '../../../../shared/costs/calculate';
import { fieldNames, type FieldName } from '../../fields/listing-fields';
import type { ListingFields } from '../types';
import type { ListingValues, Problems } from './listing-values';
import * as parse from './parsers';
import type { ValueReader } from './value-reader';

const groups: FieldName[][] = [
  ['plotWidth', 'plotLength'],
  ['pin', 'digitalAddress', 'precision'],
  ['contactName', 'phone', 'whatsapp', 'email'],
];

export const heldBackBy = (faults: Problems) =>
  fieldNames
    .filter((name) => faults[name])
    .flatMap((name) => groups.find((group) => group.includes(name)) ?? name);

export function readPlot({ typed, refuse }: ValueReader) {
  const width = typed('plotWidth', parse.wholeNumber(1, 40_000));
  const length = typed('plotLength', parse.wholeNumber(1, 40_000));
  if (width === undefined || length === undefined) return {};
  if ((width === null) === (length === null)) return { plot_width: width, plot_length: length };
  refuse(width === null ? 'plotWidth' : 'plotLength', 'Give both sides of the plot, or neither');
  return {};
}

/** A price in dollars is pegged to them, and its cedis follow the site's rate. */
export function readPrice(
  { values, typed, refuse }: ValueReader,
  stored?: ListingFields,
  rate?: number,
) {
  if (!parse.dollarSign.test(values.price)) {
    const price = typed('price', parse.price);
    return { price, dollar_price: price === undefined ? undefined : null };
  }
  const cents = typed<number | null>('price', (text) => {
    const figure = text.replace(parse.dollarSign, '').trim();
    return figure ? parse.price(figure) : { value: null };
  });
  if (!cents) return { price: cents, dollar_price: cents };
  if (cents === stored?.dollar_price) return { price: stored.price, dollar_price: cents };
  if (rate) return { price: atRate(cents, rate), dollar_price: cents };
  return { price: refuse('price', 'The site has no dollar rate, so give the price in cedis') };
}

export function readPosition({ values, typed, refuse }: ValueReader) {
  const pin = typed('pin', parse.point);
  const address = typed('digitalAddress', parse.words(20));
  if (pin === undefined || address === undefined) return undefined;
  if (pin) return { ...pin, digital_address: address, publish_exact: values.precision === 'exact' };
  return address ? refuse('digitalAddress', 'Place the pin too, or leave this empty') : null;
}

/** A number that is stored already stays, even if it could not be typed afresh. */
export function readContact({ typed, refuse }: ValueReader, stored?: ListingFields['contact']) {
  const parseNumber: typeof parse.phone = (text) => {
    const value = [stored?.phone, stored?.whatsapp].find(
      (each) => each && formatPhone(each) === text,
    );
    return value ? { value } : parse.phone(text);
  };
  const name = typed('contactName', parse.words(120));
  const phone = typed('phone', parseNumber);
  const whatsapp = typed('whatsapp', parseNumber);
  const email = typed('email', parse.email);
  if (name === null) {
    const isEmpty = [phone, whatsapp, email].every((way) => way === null);
    return isEmpty ? null : refuse('contactName', 'Say whom people should ask for');
  }
  if (name === undefined || phone === undefined || whatsapp === undefined || email === undefined) {
    return undefined;
  }
  return { name, phone, whatsapp, email };
}

/** Nothing for a row that is still empty. */
export function readVideo(video: ListingValues['videos'][number]) {
  const [link, title] = [storableText(video.url), storableText(video.title)];
  if (!link && !title) return {};
  const url = parse.videoLink(link);
  if ('problem' in url) return { problem: url.problem };
  return { value: { url: url.value, title: title || null } };
}

export function readVideos({ values, refuse }: ValueReader) {
  const videos = values.videos.map(readVideo);
  const problem = videos.find((video) => video.problem)?.problem;
  return problem ? refuse('videos', problem) : videos.flatMap(({ value }) => value ?? []);
}

export function readAmenities({ values: { amenities }, refuse }: ValueReader) {
  const fits = amenities.length <= 40 && JSON.stringify(amenities).length <= 1500;
  return fits ? amenities : refuse('amenities', 'That is more than a listing holds. Remove some');
}
