import { writeAtomically } from '@efie/supabase/files';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import greaterThan from 'semver/functions/gt.js';
import valid from 'semver/functions/valid.js';
import { z } from 'zod';
import { OperatorError } from './operator-error';

export const versionFile = 'efie-version.json';

/**
 * Which Efie last migrated a data folder. The migrations are those that came with it, not those in
 * the database: a team's `efie db migrate` adds to the database and makes no newer version.
 */
const stampSchema = z.object({
  version: z.string().refine((version) => valid(version) !== null),
  migrations: z.array(z.string()).default([]),
});

type Stamp = z.infer<typeof stampSchema>;

const packageRoot = new URL('../../../', import.meta.url);

export function ownStamp(): Stamp {
  const manifest = readFileSync(new URL('package.json', packageRoot), 'utf8');
  const files = readdirSync(new URL('supabase/migrations', packageRoot));
  const migrations = files.filter((file) => file.endsWith('.sql')).sort();
  return { version: (JSON.parse(manifest) as Stamp).version, migrations };
}

function parseStamp(text: string) {
  try {
    return stampSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function howNewer(found: Stamp, own: Stamp) {
  if (greaterThan(found.version, own.version)) return `${found.version}; this is ${own.version}`;
  if (found.version !== own.version) return undefined;
  // Two commits can share a version number.
  const unknown = found.migrations.findLast((file) => !own.migrations.includes(file));
  return unknown && `it has ${unknown}, and this one does not`;
}

/** `subject` starts the sentence of the refusal. */
export function refuseNewerStamp(text: string, subject: string) {
  const found = parseStamp(text);
  if (!found) {
    throw new OperatorError(`${subject} has a damaged ${versionFile}, so its version is unknown.`);
  }
  const difference = howNewer(found, ownStamp());
  if (difference) {
    throw new OperatorError(
      `${subject} is from a newer version of Efie (${difference}). Nothing was changed. Upgrade, or restore an earlier backup.`,
    );
  }
}

function readStamp(folder: string) {
  const path = join(folder, versionFile);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** Only reads, so it comes before the lock and the database, which both write as they open. */
export function refuseNewerFolder(folder: string) {
  const text = readStamp(folder);
  if (text !== undefined) refuseNewerStamp(text, `The data folder ${folder}`);
}

/** Called once every migration has run, so that after a failed upgrade the old version still starts. */
export async function stampFolder(folder: string) {
  const text = JSON.stringify(ownStamp(), null, 2);
  if (text !== readStamp(folder)) await writeAtomically(join(folder, versionFile), text);
}
