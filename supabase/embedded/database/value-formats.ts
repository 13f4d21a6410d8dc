import { parseJson } from '../handler';

/** PostgreSQL's own numbers for them. */
export const types = {
  BOOL: 16,
  INT8: 20,
  DATE: 1082,
  INTERVAL: 1186,
  JSON: 114,
  TIMESTAMP: 1114,
  TIMESTAMPTZ: 1184,
  NUMERIC: 1700,
  JSONB: 3802,
} as const;

const isoTimestamp = (text: string) =>
  text.replace(' ', 'T').replace(/(:\d\d[\d.]*[+-]\d\d)$/, '$1:00');

const safeInteger = (text: string) =>
  Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);

/** Gives values the JSON that PostgREST gives them. */
export const parsers = {
  [types.INT8]: safeInteger,
  [types.DATE]: String,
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
