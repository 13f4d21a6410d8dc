import { formatPhone } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { CellError, quoted, type CellContext } from './cell-context';
import { limited, oneLine, splitList } from './text';

export function readReference(text: string) {
  if (/^\d[.,]\d+E\+\d+$/.test(text)) {
    throw new CellError(`The spreadsheet has rounded this to ${text}. Format the column as text.`);
  }
  return limited(oneLine(text), 60);
}

// A spreadsheet takes a phone number for a figure, and drops its plus.
const phoneIn = (text: string) =>
  parsePhone(text) ?? (/^233\d{9}$/.test(text) ? parsePhone(`+${text}`) : undefined);

export function readPhone(text: string, { warn }: CellContext) {
  const whole = phoneIn(text);
  if (whole) return whole;

  const parts = text.split(/[/,;|&\n]|\b(?:or|and)\b|(?<=\d{9}|\d{3}[ -]\d{4})[ -]+(?=[0+]\d)/i);
  const first = parts.map((part) => phoneIn(part.trim())).find(Boolean);
  if (!first)
    throw new CellError(`${quoted(text)} is not a phone number. Write it like 024 412 3456.`);
  warn(`A listing shows one number here, so it has ${formatPhone(first)}.`);
  return first;
}

export function readEmail(text: string) {
  if (/^[^\s@?&]+@[^\s@?&]+\.[^\s@?&]+$/.test(text)) return limited(text, 254);
  throw new CellError(`${quoted(text)} is not one email address.`);
}

export function readAmenities(text: string) {
  const amenities = /^none$/i.test(text) ? [] : splitList(text);
  if (amenities.length > 40) throw new CellError('List at most 40 amenities.');
  limited(amenities.join('", "'), 1480);
  return amenities;
}
