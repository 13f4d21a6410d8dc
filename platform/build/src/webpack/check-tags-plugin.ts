import { tagHookName } from '@efie/contract/core';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'CheckTags';
const handOver = (source: string, tag: string) => `${source}\nself.${tagHookName}(${tag});`;

/**
 * Hands the tag for every lazy script and stylesheet to the shell, which sets its hash from the
 * registry.
 */
export const checkTagsPlugin: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const scripts = webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation);
      scripts.createScript.tap(name, (source) => handOver(source, 'script'));

      const styles = MiniCssExtractPlugin.getCompilationHooks(compilation);
      styles.beforeTagInsert.tap(name, (source, { tag }) => handOver(source, tag));
    });
  },
};
