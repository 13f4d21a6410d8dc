import type { Descriptor } from '@efie/contract/core';
import type { Compilation } from 'webpack';
import type { BuildPlan } from './build-plan';
import { openingFile } from './opening';
import { providedExports, usedExports } from './shared-exports';
import { providedVersions, requiredRanges } from './shared-libraries';
import { teamMigrations } from './team-migrations';

/** The tab's icon, and the parts of the font that have the English alphabet and the cedi sign. */
const onEveryPage = /^favicon\.|(-latin-wght-|^cedi\.).*\.woff2$/;

const withOpeningFile = ({ opening }: { opening?: string }) =>
  opening && { opening: openingFile(opening) };

export function describeBuild(
  { app, release, container, declaration, widgets, chunks }: BuildPlan,
  compilation: Compilation,
  hashes: Record<string, string>,
): Descriptor {
  const filesOf = (chunk: string) =>
    (compilation.namedChunkGroups.get(chunk)?.getFiles() ?? []).filter(
      (file) => !file.includes('.hot-update.'),
    );
  const picturesOf = (chunk: string) =>
    (compilation.namedChunkGroups.get(chunk)?.chunks ?? [])
      .flatMap(({ auxiliaryFiles }) => [...auxiliaryFiles])
      .filter((file) => /\.(svg|png|webp)$/.test(file));
  const pictures = [...chunks].map(([module, chunk]) => [module, picturesOf(chunk)] as const);
  const iconAndFont = Object.keys(compilation.assets).filter((file) => onEveryPage.test(file));

  return {
    format: 1,
    app: app.name,
    release,
    container,
    redirects: [],
    navigation: [],
    slots: [],
    links: {},
    usesLinks: [],
    ...declaration,
    migrations: [...Object.keys(teamMigrations(app)), ...(declaration.migrations ?? [])],
    ...withOpeningFile(declaration),
    routes: declaration.routes.map((route) => ({ ...route, ...withOpeningFile(route) })),
    widgets,
    entry: app.isShell ? [...filesOf('main'), ...iconAndFont] : filesOf(container),
    modules: Object.fromEntries([...chunks].map(([module, chunk]) => [module, filesOf(chunk)])),
    pictures: Object.fromEntries(pictures.filter(([, files]) => files.length > 0)),
    files: hashes,
    requires: requiredRanges(app),
    provides: providedVersions(app),
    ...(app.isShell
      ? { providesExports: providedExports(compilation) }
      : { usesExports: usedExports(compilation) }),
  };
}
