import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const allRows = [
  'script',
  'lighthouse',
  'arrival',
  'weight',
  'prefetch',
  'render',
  'promotions',
  'matching',
  'search',
  'million',
  'import',
  'throughput',
  'overload',
  'live',
  'start',
] as const;
export type Row = (typeof allRows)[number];

function parse(args: string[]) {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { photos: { type: 'string' }, runs: { type: 'string', default: '3' } },
  });

  const unknown = positionals.find((name) => !allRows.some((row) => row === name));
  if (unknown) throw new Error(`There is no row called ${unknown}.`);
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error('--runs takes a whole number from 1.');

  // npm runs this in its workspace, and notes the folder that it came from.
  const photoFolder = values.photos && resolve(process.env.INIT_CWD ?? '.', values.photos);
  if (photoFolder && !statSync(photoFolder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${photoFolder} is not a folder.`);

  const rows = allRows.filter((row) => positionals.length === 0 || positionals.includes(row));
  return { rows, photoFolder, runs: Number(values.runs) };
}

export function readOptions(args: string[]) {
  try {
    return parse(args);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(
      `Usage: npm run bench -- [${allRows.join('|')} ...] [--photos FOLDER] [--runs N]`,
    );
    process.exit(2);
  }
}
