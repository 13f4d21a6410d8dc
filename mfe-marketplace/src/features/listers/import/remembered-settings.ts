import { readDraft, writeDraft } from '../../../shared/forms/draft-storage';
import type { Table } from './columns/table';
import { hash } from './plan/fingerprint';
import type { Settings } from './plan/plan';

// A rerun finds rows without a reference only if it reads the same columns as the first run did.
const nameOf = (fileName: string, { headings }: Table) =>
  `import:${JSON.stringify([fileName, ...headings])}`;

const digestOf = ({ rows }: Table) => hash(JSON.stringify(rows));

export const rememberSettings = (fileName: string, table: Table, settings: Settings) =>
  writeDraft(nameOf(fileName, table), settings, digestOf(table));

/** Publishing, exchange rates and what a figure means were decided for those rows and no others. */
export function recallSettings(fileName: string, table: Table) {
  const draft = readDraft<Settings>(nameOf(fileName, table));
  if (!draft || draft.requestKey === digestOf(table)) return draft?.values;
  return { ...draft.values, publish: false, rates: {}, answers: {} };
}
