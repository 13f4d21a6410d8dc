import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from './handler';
import { writeAtomically } from './write-atomically';

const keysSchema = z.object({
  publishableKey: z.string().startsWith('sb_publishable_'),
  secretKey: z.string().startsWith('sb_secret_'),
  jwtSecret: z.string().min(32),
});

export type Keys = z.infer<typeof keysSchema>;

const randomSecret = () => randomBytes(32).toString('base64url');

export async function loadKeys(dataDir: string): Promise<Keys> {
  const file = join(dataDir, 'keys.json');
  if (!existsSync(file)) {
    const keys: Keys = {
      publishableKey: `sb_publishable_${randomSecret()}`,
      secretKey: `sb_secret_${randomSecret()}`,
      jwtSecret: randomSecret(),
    };
    await writeAtomically(file, JSON.stringify(keys, null, 2));
  }
  const { data } = keysSchema.safeParse(parseJson(await readFile(file, 'utf8')));
  if (!data) throw new Error(`${file} is damaged. Restore it, or delete it to make new keys.`);
  return data;
}
