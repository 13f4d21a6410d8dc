import { characterCount, formatMoney, formatNumber, parseCedis, toPesewas } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { feeDue, type Asked } from '../../../../shared/costs/calculate';
import { readFee, type Fee } from '../../../../shared/costs/read-fee';
import { emailField } from '../../../../shared/forms/fields';

/** Reads text that is trimmed and not empty. */
export type Parser<Value> = (text: string) => { value: Value } | { problem: string };

const mostPesewas = 1e13;
const tooMuch = { problem: `The most is ${formatMoney(mostPesewas)}` };
const foreignMoney = /[$£€]|usd|dollar/i;
export const dollarSign = /(?:usd? ?)?\$|usd|dollars?/i;
const longestLease = 99 * 12;

export const words =
  (most: number): Parser<string> =>
  (value) =>
    characterCount(value) <= most
      ? { value }
      : { problem: `Use at most ${formatNumber(most)} characters` };

export const wholeNumber =
  (least: number, most: number): Parser<number> =>
  (text) => {
    const value = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
    return value >= least && value <= most
      ? { value }
      : { problem: `Enter a whole number from ${least} to ${formatNumber(most)}` };
  };

export const fee: Parser<number> = (text) => {
  if (foreignMoney.test(text)) return { problem: 'Give the amount in cedis' };
  const cedis = parseCedis(text);
  if (cedis === undefined) return { problem: 'Enter an amount such as 1,500 or 1.2m' };
  const value = toPesewas(cedis);
  return value <= mostPesewas ? { value } : tooMuch;
};

export const price: Parser<number> = (text) =>
  parseCedis(text) === 0 ? { problem: 'Leave it empty for "Price on request"' } : fee(text);

/** An amount, months of rent or a percentage. */
export const givenFee =
  (asked: Asked): Parser<Fee> =>
  (text) => {
    const value = readFee(text);
    if (foreignMoney.test(text)) return { problem: 'Give the amount in cedis' };
    if (!value) return { problem: 'Enter an amount, months or a share: 1,500, 1 month or 10%' };
    if ('months' in value && asked.listing_type === 'For Sale') {
      return { problem: 'A sale has no rent. Enter an amount or a percentage' };
    }
    const due = feeDue(value, asked);
    return due !== null && due > mostPesewas ? tooMuch : { value };
  };

/** In months. A bare number could be either unit, so it is refused. */
export const duration: Parser<number> = (text) => {
  if (/^month(ly|[ -]to[ -]month)$/i.test(text)) return { value: 1 };
  const [, years = 0, months = 0] =
    /^(?:(\d+) ?(?:years?|yrs?))?[ ,]*(?:and )?(?:(\d+) ?(?:months?|mths?))?$/i.exec(text) ?? [];
  const value = Number(years) * 12 + Number(months);
  if (value > longestLease) return { problem: 'A lease is at most 99 years' };
  return value > 0 ? { value } : { problem: 'Enter a term such as 2 years or 18 months' };
};

export interface Point {
  latitude: number;
  longitude: number;
}

export const ghana = { south: 4.5, north: 11.5, west: -3.5, east: 1.5 };

/** As a maps app copies them: "5.639, -0.162", or "5.639° N, 0.162° W". */
export const point: Parser<Point> = (text) => {
  const [, north, east, side] =
    /^\(?(-?\d+(?:\.\d+)?)°? ?N?[, ]+(-?\d+(?:\.\d+)?)°? ?([EW])?\)?$/i.exec(
      text.replaceAll('−', '-'),
    ) ?? [];
  if (!north || !east) return { problem: 'Enter a latitude and longitude, such as 5.639, -0.162' };
  const latitude = Number(north);
  const longitude = side?.toUpperCase() === 'W' ? -Math.abs(Number(east)) : Number(east);
  const isInGhana =
    latitude >= ghana.south &&
    latitude <= ghana.north &&
    longitude >= ghana.west &&
    longitude <= ghana.east;
  return isInGhana ? { value: { latitude, longitude } } : { problem: 'That point is not in Ghana' };
};

export const phone: Parser<string> = (text) => {
  const value = parsePhone(text);
  return value ? { value } : { problem: 'Enter a number such as 024 412 3456' };
};

/** `?` and `&` would add to the `mailto:` link that is made from it. */
export const email: Parser<string> = (value) =>
  emailField.safeParse(value).success && !/[?&]/.test(value)
    ? { value }
    : { problem: 'Invalid email format' };

export const videoLink: Parser<string> = (text) => {
  if (/^\/storage\/v1\/object\/public\/listing-videos\/\S+$/.test(text)) return words(500)(text);
  const refusal = { problem: 'Enter a link that starts with https://' };
  try {
    const url = new URL(/^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text);
    return url.protocol === 'https:' && !/\s/.test(text) ? words(500)(url.href) : refusal;
  } catch {
    return refusal;
  }
};
