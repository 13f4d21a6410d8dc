import { dirname, resolve, sep } from 'node:path';

/**
 * Keeps a package to its own `src` folder and to the workspace packages given as options. ESLint's
 * own rule cannot: it sees neither `import()` nor where a relative path leads.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const allowedImports = {
  meta: {
    type: 'problem',
    schema: { type: 'array', items: { type: 'string' } },
    messages: {
      package: '{{source}} is across a boundary. Use a link, a slot or a published function.',
      path: '{{source}} is outside this package. Import a package by its name.',
    },
  },

  create(context) {
    const { filename, cwd } = context;
    const sourceFolder = `${sep}src${sep}`;
    const ownFolder = filename.slice(0, filename.indexOf(sourceFolder, cwd.length)) + sourceFolder;
    /** @param {string} source */
    const isAllowed = (source) =>
      context.options.some((name) => source === name || source.startsWith(`${name}/`));

    /** @param {import('estree').Node & { source?: import('estree').Node | null }} node */
    function check(node) {
      const source = node.source?.type === 'Literal' ? String(node.source.value) : '';
      const leaves = !(resolve(dirname(filename), source) + sep).startsWith(ownFolder);
      if (source.startsWith('@efie/') && !isAllowed(source)) {
        context.report({ node, messageId: 'package', data: { source } });
      } else if (leaves) {
        context.report({ node, messageId: 'path', data: { source } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
