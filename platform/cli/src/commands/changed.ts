import { findApps, workspaceRoot } from '@efie/build';
import { basename } from 'node:path';
import { needCheckout } from '../need-checkout';
import { changedApps, findCommit } from '../teams/changed-apps';

export function changed(name: string, { json }: { json?: boolean }) {
  needCheckout('changed');
  const commit = findCommit(workspaceRoot, name);
  // A first push and a forced one have nothing to compare with, and too much is the safe answer.
  if (!commit) console.error(`There is no commit "${name}" here, so every app counts as changed.`);
  const apps = commit ? changedApps(workspaceRoot, commit) : findApps();

  const list = apps.map((app) => ({ app: app.name, folder: basename(app.folder) }));
  for (const line of json ? [JSON.stringify(list)] : list.map(({ app }) => app)) console.log(line);
}
