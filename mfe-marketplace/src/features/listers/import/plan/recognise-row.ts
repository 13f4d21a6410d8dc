import type { StoredListing } from '../stored/listing';
import { pagePrefix } from '../stored/listing-cells';
import type { Stated } from '../columns/fields';
import { quoted } from '../values/cell-context';
import { cleanText } from '../values/text';
import { fingerprintOf } from './fingerprint';
import type { Report } from './plan';

interface Identity {
  stored?: StoredListing;
  /** Only for a row that has nothing else to be known by. */
  fingerprint?: string;
  /** The earlier row that this one repeats. */
  repeats?: number;
}

interface Row {
  number: number;
  own: Stated;
  /** The cells that are not imported or could not be read, which may still tell two rows apart. */
  otherCells: string;
  /** Its reference only numbers the rows. */
  isNumbered: boolean;
}

/** Gives the function that says, row after row, which listing each one is about. */
export function createRecogniser(listings: StoredListing[], shared: Stated, siteUrl: string) {
  const indexBy = (keyOf: (listing: StoredListing) => string | null | undefined) =>
    new Map(listings.flatMap((listing) => (keyOf(listing) ? [[keyOf(listing), listing]] : [])));
  const prefix = pagePrefix(siteUrl);
  const byPage = indexBy(({ id }) => prefix + id);
  const byReference = indexBy(({ columns }) => cleanText(columns.reference ?? ''));
  const byAnyCase = indexBy(({ columns }) => columns.reference?.toLowerCase());
  const byFingerprint = indexBy(({ fingerprint }) => fingerprint);

  const rowsByContent = new Map<string, number>();
  const rowsByListing = new Map<string | number, number>();
  const lookalikes = new Map<string, { first: number; count: number }>();

  return function recognise(
    { number, own, otherCells, isNumbered }: Row,
    { refuse, warn }: Report,
  ): Identity {
    const print = fingerprintOf(own, shared);

    const content = `${isNumbered ? fingerprintOf({ ...own, reference: undefined }, shared) : print} ${own.page} ${otherCells}`;
    const repeats = rowsByContent.get(content);
    if (repeats && !(isNumbered && byReference.has(own.reference))) return { repeats };
    rowsByContent.set(content, number);

    const { reference } = own;
    const linked = byPage.get(own.page);
    const referenced = byReference.get(reference) ?? byAnyCase.get(reference?.toLowerCase());
    const stored = linked ?? referenced;
    if (
      referenced &&
      stored !== referenced &&
      cleanText(stored?.columns.reference ?? '') !== reference
    ) {
      refuse('reference', `${quoted(reference ?? '')} belongs to another of your listings.`);
    }

    const key = stored?.id ?? reference?.toLowerCase();
    if (key) {
      const earlier = rowsByListing.get(key);
      if (earlier) {
        const advice = linked ? 'For a new one, clear this cell.' : 'Give each its own reference.';
        refuse(
          linked ? 'page' : 'reference',
          `Row ${earlier} is about the same listing. ${advice}`,
        );
      } else rowsByListing.set(key, number);
      return { stored };
    }

    // Flats A1 and A2 are two listings, even if the column that says so is not imported.
    const { first, count } = lookalikes.get(print) ?? { first: number, count: 0 };
    lookalikes.set(print, { first, count: count + 1 });
    if (count > 0)
      warn(undefined, `It differs from row ${first} only in cells that are not imported.`);
    const fingerprint = count > 0 ? `${print}-${count}` : print;
    return { stored: byFingerprint.get(fingerprint), fingerprint };
  };
}
