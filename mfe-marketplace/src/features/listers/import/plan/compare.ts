import type { Columns, Listing, StoredListing } from '../stored/listing';
import { cellsOf } from '../stored/listing-cells';
import { fieldNames, type FieldName } from '../columns/fields';
import { cleanText } from '../values/text';
import type { Change, Write } from './plan';
import type { Readings } from './read-row';

type Labels = Map<number, string>;

const textFields: FieldName[] = [
  'reference',
  'title',
  'kind',
  'plotSize',
  'description',
  'amenities',
  'documents',
  'digitalAddress',
  'notes',
  'contactName',
  'phone',
  'whatsapp',
  'email',
];

/** Text that comes back as it was exported is left as stored, to its last space and comma. */
export function keepStoredText(readings: Readings, stored: StoredListing, labels: Labels) {
  const exported = cellsOf(stored, labels);
  for (const field of textFields) {
    const text = readings.get(field)?.text;
    if (text === cleanText(exported[field] ?? '')) readings.delete(field);
  }
  if (readings.get('reference')?.text.toLowerCase() === stored.columns.reference?.toLowerCase()) {
    readings.delete('reference');
  }
}

export function changesBetween(before: Listing, after: Listing, labels: Labels): Change[] {
  const [old, current] = [cellsOf(before, labels), cellsOf(after, labels)];
  return fieldNames
    .map((field) => ({ field, from: String(old[field] ?? ''), to: String(current[field] ?? '') }))
    .filter(({ from, to }) => from !== to);
}

function differing<Values extends object>(before: Values | null, after: Values): Partial<Values> {
  const keys = Object.keys(after) as (keyof Values)[];
  const changed = keys.filter(
    (key) => JSON.stringify(before?.[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<Values>;
}

/** Only what differs is sent, so an update cannot touch what its row does not name. */
export function writeFor(listing: Listing, stored?: StoredListing, fingerprint?: string): Write {
  const ifChanged = <Part extends object>(before: Part | null = null, after: Part | null) =>
    after && Object.keys(differing(before, after)).length > 0 ? after : undefined;

  return {
    ...(stored && { id: stored.id, version: stored.version }),
    ...(fingerprint && { fingerprint }),
    columns: differing<Columns>(stored?.columns ?? null, listing.columns),
    position: ifChanged(stored?.position, listing.position),
    contact: ifChanged(stored?.contact, listing.contact),
    notes: listing.notes === stored?.notes ? undefined : listing.notes,
    agent: listing.agent === stored?.agent ? undefined : listing.agent?.id,
  };
}
