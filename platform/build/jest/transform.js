import { transformSync } from 'esbuild';

const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };

/** Only removes the types, which `tsc` checks. */
export default {
  /**
   * @param {string} source
   * @param {string} sourcefile
   */
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: sourcefile.endsWith('x') ? 'tsx' : 'ts',
      jsx: 'automatic',
      target: 'node20',
      sourcemap: true,
      sourcefile,
      tsconfigRaw,
    }),
};
