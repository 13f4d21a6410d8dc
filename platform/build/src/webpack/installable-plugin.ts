import { appIconFile, appIconSizes, workerFile } from '@efie/contract/core';
import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'Installable';

// Not a webpack entry, to which webpack would add its runtime and the release's id. As it is,
// a browser installs a new worker only when the worker's own code has changed.
async function bundleWorker(folder: string) {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(folder, 'src/worker/service-worker.ts')],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: 'es2022',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(path));
  return { code: outputFiles.map(({ text }) => text).join(''), inputs };
}

/** Adds the service worker and the home-screen icons to the shell's release. */
export const installablePlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const emit = (file: string, content: string | Buffer, inputs: string[] = []) =>
        compilation.emitAsset(file, new webpack.sources.RawSource(content), {
          minimized: true,
          inputs,
        });

      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tapPromise({ name, stage }, async () => {
        const { code, inputs } = await bundleWorker(compiler.context);
        emit(workerFile, code, inputs);
        for (const file of appIconSizes.map(appIconFile)) {
          emit(file, await readFile(join(compiler.context, 'src', file)));
        }
      });
    });
  },
};
