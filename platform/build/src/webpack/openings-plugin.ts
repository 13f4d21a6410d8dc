import { blankFor, type OpeningProps } from '@efie/contract/core';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type * as React from 'react';
import type * as ReactServer from 'react-dom/server';
import webpack, { type Compiler, type WebpackPluginInstance } from 'webpack';
import type { BuildPlan } from '../build-plan';
import { checkOpening } from '../opening';
import { compile } from './compile';
import { rules } from './rules';

const name = 'Openings';

const blanks: OpeningProps = {
  siteName: blankFor('siteName'),
  title: blankFor('title'),
  description: blankFor('description'),
  leadImage: blankFor('leadImage'),
};

/** Builds the openings for Node, with the class and picture names that the browser's build has. */
async function compileOpenings({ app, release, openings }: BuildPlan, { options }: Compiler) {
  const { compilation } = await compile({
    mode: 'production',
    target: 'node',
    context: app.folder,
    entry: Object.fromEntries([...openings].map(([file, module]) => [file, `./src/${module}`])),
    output: {
      filename: '[name]',
      library: { type: 'commonjs2', export: 'default' },
      publicPath: blankFor('files'),
      assetModuleFilename: options.output.assetModuleFilename,
    },
    resolve: { extensions: options.resolve.extensions },
    // Every package but ours, which are TypeScript.
    externals: /^(?!@efie\/)@?[\w-]+(\/|$)/,
    module: { rules: rules(app, release, 'opening') },
    optimization: { minimize: false },
    // Nothing is written, and the code stays in the compilation.
    plugins: [(compiler: Compiler) => compiler.hooks.shouldEmit.tap(name, () => false)],
  });
  return (file: string) => compilation.getAsset(file)?.source.source().toString() ?? '';
}

function draw(code: string, folder: string): string {
  const require = createRequire(join(folder, 'package.json'));
  const { createElement } = require('react') as typeof React;
  const { renderToStaticMarkup } = require('react-dom/server') as typeof ReactServer;

  const module = { exports: (() => null) as React.FunctionComponent<OpeningProps> };
  Reflect.apply(compileFunction(code, ['module', 'require']), undefined, [module, require]);
  // React adds a preload for each picture, and the page's head has those already.
  return renderToStaticMarkup(createElement(module.exports, blanks)).replace(/<link .*?>/g, '');
}

/** Draws each opening into a file of the release. The server fills it in, and runs no app's code. */
export const openingsPlugin = (plan: BuildPlan): WebpackPluginInstance => ({
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tapPromise({ name, stage }, async (assets) => {
        const codeOf = await compileOpenings(plan, compiler);
        const styles = Object.entries(assets)
          .flatMap(([file, source]) => (file.endsWith('.css') ? source.source().toString() : []))
          .join();

        for (const [file, module] of plan.openings) {
          const html = draw(codeOf(file), plan.app.folder);
          checkOpening(module, html, { app: plan.app.name, styles });
          compilation.emitAsset(file, new webpack.sources.RawSource(html));
        }
      });
    });
  },
});
