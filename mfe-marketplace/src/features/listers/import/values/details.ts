import { parsePhone } from '@efie/shared-ui/phone';
import { CellError, quoted } from './cell-context';
import { limited, oneLine, splitList } from './text';

export function readReference(text: string) {
  if (/^\d[.,]\d+E\+\d+$/.test(text)) {
    throw new CellError(`The spreadsheet has rounded this to ${text}. Format the column as text.`);
  }
  return limited(oneLine(text), 60);
}

export function readPhone(text: string) {
  // A spreadsheet takes a phone number for a figure, and drops its plus.
  const phone = parsePhone(text) ?? (/^233\d{9}$/.test(text) ? parsePhone(`+${text}`) : undefined);
  if (phone) return phone;
  throw new CellError(`${quoted(text)} is not one phone number. Write it like 024 412 3456.`);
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
