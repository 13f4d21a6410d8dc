import { transformSync } from 'esbuild';
import { extname } from 'node:path';

const loaders = /** @type {const} */ ({ '.ts': 'ts', '.tsx': 'tsx', '.md': 'text' });
const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };

/** Only removes the types, which `tsc` checks. */
export default {
  /**
   * @param {string} source
   * @param {string} sourcefile
   */
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: loaders[/** @type {keyof typeof loaders} */ (extname(sourcefile))],
      format: sourcefile.endsWith('.md') ? 'esm' : undefined,
      jsx: 'automatic',
      target: 'node20',
      sourcemap: true,
      sourcefile,
      tsconfigRaw,
    }),
};
