import { dealNamedIn } from '../plan/infer';
import { readCell } from '../plan/read-row';
import { cleanText } from '../values/text';
import { fieldNames, fields, holdsMoney, type FieldName } from './fields';
import { isAboutAnotherCost } from './heading-words';
import { candidatesFor } from './headings';
import { samplesOf, type Table } from './table';

/** The field of each column, or null for one that is not imported. */
export type Mapping = (FieldName | null)[];

/** These take any text, so their cells prove nothing. */
const freeText: FieldName[] = ['kind', 'location', 'contactName'];
/** These change what other columns mean, and their cells give them away under any heading. */
const units: FieldName[] = ['currency', 'period', 'sizeUnit'];

function fits(field: FieldName, samples: string[], heading: string) {
  const readable = samples.filter((text) => !readCell(field, text, { heading }).error);
  return readable.length >= samples.length * (field === 'category' ? 1 : 0.5);
}

function claimsOf(table: Table, heading: string, column: number) {
  const samples = samplesOf(table, column, 20);
  const candidates = [...candidatesFor(heading)].sort(
    (one, other) =>
      Number(freeText.includes(one.field)) - Number(freeText.includes(other.field)) ||
      one.rank - other.rank,
  );
  const fitting = candidates.filter(({ field }) => fits(field, samples, heading));
  const byCells = (isAboutAnotherCost(heading) ? [] : units)
    .filter((field) => samples.length > 0 && samples.every((text) => readCell(field, text).value))
    .map((field) => ({ field, rank: 100 }));

  const likeliest = [fitting, byCells, candidates.slice(0, 1)].find(({ length }) => length > 0);
  return (likeliest ?? []).map((candidate, preference) => ({ ...candidate, column, preference }));
}

/** Beside a column of sale prices, one of rents is no rival. */
function withRentApart(table: Table, claims: ReturnType<typeof claimsOf>) {
  const dealOf = ({ field, column }: (typeof claims)[number]) =>
    field === 'price' && dealNamedIn(table.headings[column]);
  if (!claims.some((claim) => dealOf(claim) === 'For Sale')) return claims;
  return claims.map((claim) =>
    dealOf(claim) === 'For Rent' ? { ...claim, field: 'rent' as const } : claim,
  );
}

/**
 * By their headings. Where one is ambiguous, as "Type" and "Area" are, the cells decide. A field is
 * in doubt when its column is hidden, or when another has as good a claim and other values.
 */
export function matchColumns(table: Table) {
  const isHidden = (column: number) => table.hiddenColumns.includes(column);
  const claims = withRentApart(
    table,
    table.headings.flatMap((heading, column) => claimsOf(table, heading, column)),
  ).sort(
    (one, other) =>
      Number(isHidden(one.column)) - Number(isHidden(other.column)) ||
      one.preference - other.preference ||
      one.rank - other.rank,
  );

  const mapping: Mapping = table.headings.map(() => null);
  const winners = claims.filter(({ field, column }) => {
    // Beside an area, a street address is more than the lister may want to publish.
    const joins =
      fields[field].isJoined && !isHidden(column) && !/address/i.test(table.headings[column] ?? '');
    if (mapping[column] || (mapping.includes(field) && !joins)) return false;
    mapping[column] = field;
    return true;
  });

  const addsTo = (column: number, other: number) =>
    table.rows.some(({ cells }) => {
      const text = cleanText(cells[column]);
      return text && text !== cleanText(cells[other]);
    });
  const doubts = winners.flatMap(({ field, column, rank }) => {
    const rivals = claims.filter(
      (claim) =>
        claim.field === field &&
        !mapping[claim.column] &&
        isHidden(claim.column) === isHidden(column) &&
        // A second column of money is never a spare: one of the two would be a wrong figure.
        (claim.rank === rank || holdsMoney(field)) &&
        addsTo(claim.column, column),
    );
    const columns = [column, ...rivals.map((rival) => rival.column)];
    return rivals.length > 0 || isHidden(column) ? [{ field, columns }] : [];
  });
  for (const column of doubts.flatMap(({ columns }) => columns)) mapping[column] = null;
  return { mapping, doubts };
}

export const guessColumns = (table: Table) => matchColumns(table).mapping;

/** Most fields belong to one column, so choosing one takes it from any other. */
export const remap = (mapping: Mapping, column: number, field: FieldName | null): Mapping =>
  mapping.map((current, index) => {
    if (index === column) return field;
    return field && current === field && !fields[field].isJoined ? null : current;
  });

export const unmappedFields = (mapping: Mapping) =>
  fieldNames.filter((field) => !mapping.includes(field));
