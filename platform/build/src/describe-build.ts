import type { Descriptor } from '@efie/contract/core';
import type { Compilation } from 'webpack';
import type { BuildPlan } from './build-plan';
import { providedExports, usedExports } from './shared-exports';
import { providedVersions, requiredRanges } from './shared-libraries';
import { teamMigrations } from './team-migrations';

/** The tab's icon, and the part of the font that has the English alphabet. */
const onEveryPage = /^favicon\.|-latin-wght-.*\.woff2$/;

export function describeBuild(
  { app, release, container, declaration, widgets, chunks }: BuildPlan,
  compilation: Compilation,
  hashes: Record<string, string>,
): Descriptor {
  const filesOf = (chunk: string) =>
    (compilation.namedChunkGroups.get(chunk)?.getFiles() ?? []).filter(
      (file) => !file.includes('.hot-update.'),
    );
  const iconAndFont = Object.keys(compilation.assets).filter((file) => onEveryPage.test(file));

  return {
    format: 1,
    app: app.name,
    release,
    container,
    isStandalone: true,
    redirects: [],
    navigation: [],
    slots: [],
    links: {},
    usesLinks: [],
    ...declaration,
    migrations: [...Object.keys(teamMigrations(app)), ...(declaration.migrations ?? [])],
    widgets,
    entry: app.isShell
      ? [...[...compilation.entrypoints.keys()].flatMap(filesOf), ...iconAndFont]
      : filesOf(container),
    modules: Object.fromEntries([...chunks].map(([module, chunk]) => [module, filesOf(chunk)])),
    files: hashes,
    requires: requiredRanges(app),
    provides: providedVersions(app),
    ...(app.isShell
      ? { providesExports: providedExports(compilation) }
      : { usesExports: usedExports(compilation) }),
  };
}
