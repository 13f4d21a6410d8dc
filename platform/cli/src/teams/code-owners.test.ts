import { findApps, workspaceRoot } from '@efie/build';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const rules = readFileSync(join(workspaceRoot, '.github/CODEOWNERS'), 'utf8');

test.each(findApps().map(({ folder }) => basename(folder)))('%s has an owner', (folder) => {
  expect(rules).toMatch(new RegExp(`^/${folder}/ +@\\S+`, 'm'));
});
