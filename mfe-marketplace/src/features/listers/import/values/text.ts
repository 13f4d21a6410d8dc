import { formatNumber } from '@efie/shared-ui';
import type { Cell } from '../sheet/sheet';
import { CellError } from './cell-context';

// The database refuses NUL and half a surrogate pair, and the rest cannot be seen.
const invisible =
  /\p{Cc}\[[\d;]+m|[^\P{Cc}\s]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\ufeff]/gu;

/** A cell without what copying and pasting leaves in it. Its lines are kept. */
export function cleanText(cell: Cell | undefined): string {
  return String(cell ?? '')
    .replace(invisible, '')
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

export const oneLine = (text: string) => text.replace(/\s+/g, ' ');

/** For matching figures: lower case, with full-width digits, m² and dashes made plain. */
export const plain = (text: string) =>
  oneLine(text.normalize('NFKC').toLowerCase()).replace(/[−–—]/g, '-');

const ghanaianLetters: Record<string, string> = { ɛ: 'e', ɔ: 'o', ŋ: 'n' };

/** Lower-case words without accents or punctuation, as the database's search has them. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ɛɔŋ]/g, (letter) => ghanaianLetters[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const saysNothing = (text: string) =>
  /^(?:[-–—?.]*|n\/?a|nan|null|unknown|not stated|tb[acd])$/i.test(text);

export function limited(text: string, most: number) {
  const { length } = [...text];
  if (length <= most) return text;
  throw new CellError(
    `This has ${formatNumber(length)} characters. Shorten it to ${formatNumber(most)}.`,
  );
}

export const lineOf = (most: number) => (text: string) => limited(oneLine(text), most);

/** Commas divide a list only when nothing stronger does. */
export function splitList(text: string): string[] {
  const items = text.split(/[;|\n•]/.test(text) ? /[;|\n•]/ : ',').map((item) => item.trim());
  return [...new Map(items.filter(Boolean).map((item) => [item.toLowerCase(), item])).values()];
}
