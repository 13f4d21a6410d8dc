import { Parser } from 'saxen';
import { createPause } from '../pause';
import { notASpreadsheet } from './sheet';

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stands between the element's end and the tag before it. */
  close?: (name: string, text: string) => void;
}

export const isOn = (flag?: string) => flag === '1' || flag === 'true';

const pieceLength = 50_000;
const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Visits a part of a workbook a piece at a time. A part that is absent has no elements. */
export async function walkXml(bytes: Uint8Array | undefined, { open, close }: Visitor) {
  if (!bytes) return;
  const parser = new Parser();
  let text = '';

  // The library's decoder cuts a numbered character to 16 bits, which would break an emoji.
  const decoded = (raw: string, decode: (entity: string) => string) =>
    raw.replace(/&(?:#(x?)([\da-f]+)|\w+);/gi, (entity, hex: string, digits?: string) =>
      digits ? String.fromCodePoint(parseInt(digits, hex ? 16 : 10)) : decode(entity),
    );

  parser.on('openTag', (name, getAttributes, decode) => {
    text = '';
    const attributes: Attributes = {};
    for (const [key, value] of Object.entries(getAttributes())) {
      attributes[withoutPrefix(key)] = decoded(value, decode);
    }
    open?.(withoutPrefix(name), attributes);
  });
  parser.on('text', (raw, decode) => (text += decoded(raw, decode)));
  parser.on('cdata', (raw) => (text += raw));
  parser.on('closeTag', (name) => close?.(withoutPrefix(name), text));
  parser.on('error', () => {
    throw notASpreadsheet();
  });

  const xml = new TextDecoder().decode(bytes);
  const pause = createPause();
  for (let start = 0; start < xml.length; start += pieceLength) {
    parser.write(xml.slice(start, start + pieceLength));
    await pause();
  }
  parser.end();
}

/** The attributes of each element with this name. */
export async function elementsOf(bytes: Uint8Array | undefined, wanted: string) {
  const found: Attributes[] = [];
  await walkXml(bytes, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}
