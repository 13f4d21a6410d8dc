import { readFile } from 'node:fs/promises';
import { ownerQuery } from '../testing';
import { generateTypes, typesFile } from './generate';

test('database.ts matches the migrations (if not, run `npm run db:types`)', async () => {
  expect(await readFile(typesFile, 'utf8')).toBe(await generateTypes(ownerQuery));
});
