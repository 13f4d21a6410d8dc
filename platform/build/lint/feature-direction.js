import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

/** An app with many features groups them by audience, and each group may import those before it. */
const layers = ['shared', 'seekers', 'listers', 'admins'];
const relativeImport = /(?:from|import\(?)\s*(?:\/\*.*?\*\/\s*)?'(\.[^']*)'/g;

/**
 * "shared", "search" or "seekers/search". The files at the top of `src` are in none.
 * @param {string} source
 * @param {string} path
 */
function featureOf(source, path) {
  const [top, first = '', second, third] = relative(source, path).split(sep);
  if (top !== 'features') return top === 'shared' ? top : undefined;
  return layers.includes(first) && third ? `${first}/${second}` : first;
}

/** @type {Map<string, Map<string | undefined, Set<string | undefined>>>} */
const graphs = new Map();

/**
 * The features that each feature of an app imports.
 * @param {string} source
 */
function graphOf(source) {
  const known = graphs.get(source);
  if (known) return known;
  /** @type {Map<string | undefined, Set<string | undefined>>} */
  const graph = new Map();
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test)\.tsx?$/.test(name)) continue;
    const file = join(source, name);
    const feature = featureOf(source, file);
    const imported = graph.get(feature) ?? new Set();
    for (const [, path = ''] of readFileSync(file, 'utf8').matchAll(relativeImport)) {
      imported.add(featureOf(source, resolve(dirname(file), path)));
    }
    if (feature) graph.set(feature, imported);
  }
  graphs.set(source, graph);
  return graph;
}

/** @param {string} feature */
function heightOf(feature) {
  const height = layers.indexOf(feature.split('/')[0] ?? '');
  return height < 0 ? 1 : height;
}

/**
 * Two features can depend on each other with no cycle among their files, so this looks at features.
 * @type {import('eslint').Rule.RuleModule}
 */
export const featureDirection = {
  meta: {
    type: 'problem',
    messages: {
      upward: '{{from}} is below {{to}}, so it cannot import it.',
      cycle: '{{to}} already depends on {{from}}. Move what they share to a feature below both.',
    },
  },
  create(context) {
    const { filename, cwd } = context;
    const source = filename.slice(0, filename.indexOf(`${sep}src${sep}`, cwd.length) + 4);
    const from = featureOf(source, filename);

    /** @param {import('estree').Node & { source?: import('estree').Node | null }} node */
    function check(node) {
      const path = node.source?.type === 'Literal' ? String(node.source.value) : '';
      const to = path.startsWith('.') && featureOf(source, resolve(dirname(filename), path));
      if (!from || !to || to === from) return;

      /** @type {Set<string | undefined>} */
      const reached = new Set([to]);
      for (const feature of reached)
        graphOf(source)
          .get(feature)
          ?.forEach((next) => reached.add(next));
      const messageId = heightOf(to) > heightOf(from) ? 'upward' : reached.has(from) && 'cycle';
      if (messageId) context.report({ node, messageId, data: { from, to } });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
