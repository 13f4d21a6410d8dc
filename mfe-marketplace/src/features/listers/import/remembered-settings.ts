import { readDraft, writeDraft } from '../../../shared/forms/draft-storage';
import type { Table } from './columns/table';
import type { Settings } from './plan/plan';

// A rerun finds rows without a reference only if it reads the same columns as the first run did.
const nameOf = (fileName: string, { headings }: Table) =>
  `import:${JSON.stringify([fileName, ...headings])}`;

export const rememberSettings = (fileName: string, table: Table, settings: Settings) =>
  writeDraft(nameOf(fileName, table), settings, '');

export const recallSettings = (fileName: string, table: Table) =>
  readDraft<Settings>(nameOf(fileName, table))?.values;
