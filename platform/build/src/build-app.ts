import { serverFile, type Descriptor } from '@efie/contract/core';
import { descriptorFile, integrityOf, migrationsFile, parseDescriptor } from '@efie/release';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './app';
import { planBuild } from './build-plan';
import { describeBuild } from './describe-build';
import { releaseIdOf } from './release-id';
import { teamMigrations } from './team-migrations';
import { compile } from './webpack/compile';
import { webpackConfig } from './webpack/config';
import { serverConfig } from './webpack/server-config';

/** Builds one app, and nothing of any other, into its `dist` folder. */
export async function buildApp(app: App): Promise<Descriptor> {
  const plan = await planBuild(app, releaseIdOf(app));
  const { compilation } = await compile(webpackConfig(plan, 'production'));

  await compile(serverConfig(plan, 'production'));
  writeFileSync(join(app.output, migrationsFile), JSON.stringify(teamMigrations(app)));
  const files = [...Object.keys(compilation.assets), migrationsFile, serverFile].sort();
  const hashes = files.map(
    (file) => [file, integrityOf(readFileSync(join(app.output, file)))] as const,
  );
  const text = JSON.stringify(
    describeBuild(plan, compilation, Object.fromEntries(hashes)),
    null,
    2,
  );
  const descriptor = parseDescriptor(text);
  // Written last, so that a build that was cut short has no descriptor and counts as stale.
  writeFileSync(join(app.output, descriptorFile), text);
  return descriptor;
}
