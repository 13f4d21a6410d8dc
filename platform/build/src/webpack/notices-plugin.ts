import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'Notices';
const noticeName = /^(licen[cs]e|notice|copying|ofl)\b/i;
const packageFolder = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder: string) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && noticeName.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return texts.join('\n\n');
  const about = JSON.parse(readFileSync(manifest, 'utf8')) as Record<string, string>;
  return [`${about.name} ${about.version} (${about.license})`, ...texts].join('\n\n');
}

/** Fonts that are kept in the source have their licence beside them. */
const licensedFolder = (file: string) =>
  packageFolder.exec(file)?.[0] ?? (file.endsWith('.woff2') ? dirname(file) : []);

/**
 * Adds the licences of everything bundled to the release. The plugins for this read only webpack's
 * chunks, and so miss the service worker and those fonts.
 */
export const noticesPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
      compilation.hooks.processAssets.tap({ name, stage }, () => {
        const files = [
          ...[...compilation.modules].flatMap((module) => module.nameForCondition() ?? []),
          ...compilation.getAssets().flatMap(({ info }) => (info.inputs ?? []) as string[]),
        ];
        const notices = [...new Set(files.flatMap(licensedFolder))].map(noticeOf);
        const text = [...new Set(notices)].sort().join(`\n\n${'-'.repeat(72)}\n\n`);
        const source = new webpack.sources.RawSource(`${text}\n`);
        compilation.emitAsset('third-party-notices.txt', source);
      });
    });
  },
};
