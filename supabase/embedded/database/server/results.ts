import pg from 'pg';
import { parsers, types } from '../value-formats';

type Parser = (text: string) => unknown;

const { INT8, NUMERIC, TIMESTAMP, TIMESTAMPTZ, INTERVAL } = types;
const standardParser = pg.types.getTypeParser as (type: number) => Parser;
const parseTexts = standardParser(1009) as (text: string) => (string | null)[];

const listOf = (parse: Parser) => (text: string) =>
  parseTexts(text).map((item) => (item === null ? null : parse(item)));

const overrides: Record<number, Parser> = {
  ...parsers,
  [INTERVAL]: String,
  // Arrays of "char", name, int8, timestamp, date, timestamptz and numeric.
  1002: parseTexts,
  1003: parseTexts,
  1016: listOf(parsers[INT8]),
  1115: listOf(parsers[TIMESTAMP]),
  1182: parseTexts,
  1185: listOf(parsers[TIMESTAMPTZ]),
  1231: listOf(parsers[NUMERIC]),
};

/** Reads values as they are read from PGlite. */
export const resultTypes: pg.CustomTypesConfig = {
  getTypeParser: (type: number) => overrides[type] ?? standardParser(type),
};
