import { readCell } from '../plan/read-row';
import { fieldNames, type FieldName } from './fields';
import { candidatesFor } from './headings';
import { samplesOf, type Table } from './table';

/** The field of each column, or null for one that is not imported. */
export type Mapping = (FieldName | null)[];

/** These take any text, so their cells prove nothing. */
const freeText: FieldName[] = ['kind', 'location', 'contactName'];

function fits(field: FieldName, samples: string[], heading: string) {
  const readable = samples.filter((text) => !readCell(field, text, { heading }).error);
  return readable.length >= samples.length * (field === 'category' ? 1 : 0.5);
}

/** By their headings. Where one is ambiguous, as "Type" and "Area" are, the cells decide. */
export function guessColumns(table: Table): Mapping {
  const claims = table.headings.flatMap((heading, column) => {
    const candidates = [...candidatesFor(heading)].sort(
      (one, other) =>
        Number(freeText.includes(one.field)) - Number(freeText.includes(other.field)) ||
        one.rank - other.rank,
    );
    const samples = samplesOf(table, column, 20);
    const fitting = candidates.filter(({ field }) => fits(field, samples, heading));
    return (fitting.length > 0 ? fitting : candidates.slice(0, 1)).map((candidate, preference) => ({
      ...candidate,
      column,
      preference,
    }));
  });
  claims.sort((one, other) => one.preference - other.preference || one.rank - other.rank);

  const mapping: Mapping = table.headings.map(() => null);
  for (const { field, column } of claims) {
    if (!mapping[column] && !mapping.includes(field)) mapping[column] = field;
  }
  return mapping;
}

/** A field belongs to one column, so choosing it takes it from any other. */
export const remap = (mapping: Mapping, column: number, field: FieldName | null): Mapping =>
  mapping.map((current, index) => (index === column ? field : current === field ? null : current));

export const unmappedFields = (mapping: Mapping) =>
  fieldNames.filter((field) => !mapping.includes(field));
