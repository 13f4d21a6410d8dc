import type { Contact, Position } from '../../fields/listing-fields';
import type { Columns, Listing } from '../stored/listing';
import type { FieldName } from '../columns/fields';
import type { Mapping } from '../columns/guess-columns';
import type { SheetRow } from '../sheet/sheet';
import type { Currency } from '../values/money';
import type { PlaceQuestion } from './places';
import type { Question } from './questions';

/** All that the lister has decided about a file. */
export interface Settings {
  mapping: Mapping;
  /** One value for all rows, as typed, for a field that has no column. */
  forAllRows: Partial<Record<FieldName, string>>;
  /** Cedis for one unit, as typed. */
  rates: Partial<Record<Currency, string>>;
  /** The option chosen for each question's key. */
  answers: Record<string, string | undefined>;
  /** The place chosen for each question's key. */
  placeAnswers: Record<string, number | undefined>;
  /** Where an unknown place goes when it has no answer of its own. */
  otherPlaces?: number;
  publish: boolean;
}

export interface Problem {
  /** An error refuses the row. A warning does not. */
  isError: boolean;
  field?: FieldName;
  message: string;
  /** A value for all rows that would settle it. */
  needs?: FieldName;
}

export const outcomes = ['new', 'update', 'unchanged', 'skipped', 'refused'] as const;
export type Outcome = (typeof outcomes)[number];

export interface Change {
  field: FieldName;
  from: string;
  to: string;
}

/** One item of `import_listings`. */
export type Write = {
  id?: number;
  version?: number;
  fingerprint?: string;
  columns: Partial<Columns>;
  position?: Position;
  contact?: Contact;
  notes?: string;
  agent?: string;
};

/** A value that no column gave. */
export interface Inference {
  field: FieldName;
  source: 'title' | 'description' | 'heading above';
}

export interface PlannedRow extends SheetRow {
  outcome: Outcome;
  problems: Problem[];
  inferred?: Inference[];
  /** Why a row is skipped. */
  note?: string;
  /** The lister's listing that the row is about. */
  storedId?: number;
  listing?: Listing;
  changes?: Change[];
  write?: Write;
}

export interface Plan {
  rows: PlannedRow[];
  /** The foreign currencies in the file, each of which needs a rate. */
  currencies: Currency[];
  questions: Question[];
  placeQuestions: PlaceQuestion[];
}

/** Collects what is wrong with one row. */
export function createReport() {
  const problems: Problem[] = [];
  const add =
    (isError: boolean) => (field: FieldName | undefined, message: string, needs?: FieldName) =>
      void problems.push({ isError, field, message, needs });
  return { problems, inferred: [] as Inference[], refuse: add(true), warn: add(false) };
}

export type Report = ReturnType<typeof createReport>;

export function countOutcomes(rows: PlannedRow[]) {
  const counts = { new: 0, update: 0, unchanged: 0, skipped: 0, refused: 0 };
  for (const { outcome } of rows) counts[outcome] += 1;
  return counts;
}
