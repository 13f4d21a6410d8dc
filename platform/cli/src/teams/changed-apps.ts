import { findApps, releaseIdOf, type App } from '@efie/build';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/** Nothing when the commit is not in this clone. */
export function findCommit(root: string, name: string) {
  const options = ['--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  const { stdout, status } = spawnSync('git', ['rev-parse', ...options], { cwd: root });
  return status === 0 ? stdout.toString().trim() : undefined;
}

function releaseIdsAt(root: string, commit: string) {
  const scratch = mkdtempSync(join(tmpdir(), 'efie-changed-'));
  const sources = join(scratch, 'sources');
  // With an index of its own, this leaves the clone as it was.
  const options = { cwd: root, env: { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') } };
  try {
    execFileSync('git', ['read-tree', commit], options);
    execFileSync('git', ['checkout-index', '--all', `--prefix=${sources}/`], options);
    return new Map(findApps(sources).map((app) => [app.name, releaseIdOf(app, sources)]));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * An app has changed when its release id has, so there is no second list of what goes into a build.
 * Anything else in its own folder counts too, so that a changed test is run.
 */
export function changedApps(root: string, commit: string): App[] {
  const before = releaseIdsAt(root, commit);
  const isEdited = ({ folder }: App) =>
    spawnSync('git', ['diff', '--quiet', commit, '--', basename(folder)], { cwd: root }).status !==
    0;
  return findApps(root).filter(
    (app) => before.get(app.name) !== releaseIdOf(app, root) || isEdited(app),
  );
}
