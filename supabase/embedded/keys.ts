import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { OwnerDatabase } from './database/engine';
import { writeAtomically } from './durable-files';
import { parseJson } from './handler';

const keysSchema = z.object({
  publishableKey: z.string().startsWith('sb_publishable_'),
  secretKey: z.string().startsWith('sb_secret_'),
  jwtSecret: z.string().min(32),
});

export type Keys = z.infer<typeof keysSchema>;

const randomSecret = () => randomBytes(32).toString('base64url');

const newKeys = (): Keys => ({
  publishableKey: `sb_publishable_${randomSecret()}`,
  secretKey: `sb_secret_${randomSecret()}`,
  jwtSecret: randomSecret(),
});

/** On a server the keys are in the database, so that every backend honours the others' logins. */
export async function loadSharedKeys(owner: OwnerDatabase): Promise<Keys> {
  await owner.execute(`
    create schema if not exists embedded;
    create table if not exists embedded.keys (keys jsonb not null);
  `);
  await owner.query(
    'insert into embedded.keys select $1 where not exists (select from embedded.keys)',
    [newKeys()],
  );
  const [row] = await owner.query<{ keys: unknown }>('select keys from embedded.keys');
  return keysSchema.parse(row?.keys);
}

export async function loadKeys(dataDir: string): Promise<Keys> {
  const file = join(dataDir, 'keys.json');
  if (!existsSync(file)) await writeAtomically(file, JSON.stringify(newKeys(), null, 2));
  const { data } = keysSchema.safeParse(parseJson(await readFile(file, 'utf8')));
  if (!data) throw new Error(`${file} is damaged. Restore it, or delete it to make new keys.`);
  return data;
}
