import { types } from '@electric-sql/pglite';
import { parseJson } from '../handler';

const isoTimestamp = (text: string) =>
  text.replace(' ', 'T').replace(/(:\d\d[\d.]*[+-]\d\d)$/, '$1:00');

/** Gives values the JSON that PostgREST gives them. */
export const parsers = {
  [types.TIMESTAMP]: isoTimestamp,
  [types.TIMESTAMPTZ]: isoTimestamp,
  [types.NUMERIC]: Number,
};

/** Lite passes some JSON already encoded, and some not. */
function encodeOnce(value: unknown) {
  const isEncoded = typeof value === 'string' && parseJson(value) !== undefined;
  return isEncoded ? value : JSON.stringify(value);
}

export const serializers = {
  [types.JSON]: encodeOnce,
  [types.JSONB]: encodeOnce,
  // Arguments from a query string are text, which is for PostgreSQL to judge.
  [types.BOOL]: String,
};
