import { fileURLToPath } from 'node:url';
import type { Compilation, Dependency, Module, ModuleGraph } from 'webpack';

/** The shared modules whose exports we choose, so that a version does not tell what they hold. */
const sources = {
  'react-router-dom': fileURLToPath(import.meta.resolve('@efie/contract/router')),
  '@efie/contract': fileURLToPath(import.meta.resolve('@efie/contract')),
};

/** Webpack does not export the classes of a named import and a re-export, which have these. */
type Import = Dependency & { request?: string; getIds?: (graph: ModuleGraph) => string[] };

const eachSource = (find: (request: string, file: string) => string[]) =>
  Object.fromEntries(
    Object.entries(sources).map(([request, file]) => [
      request,
      [...new Set(find(request, file))].sort(),
    ]),
  );

/** The names that a remote's shipped code imports. Code that was shaken out does not count. */
export function usedExports({ modules, moduleGraph, chunkGraph }: Compilation) {
  const imports = [...modules]
    .filter((module) => chunkGraph.getNumberOfModuleChunks(module) > 0)
    .flatMap((module) => [...moduleGraph.getOutgoingConnections(module)])
    .filter((connection) => connection.isActive(undefined))
    .map(({ dependency }): Import | null => dependency);

  return eachSource((request) =>
    imports.flatMap((each) =>
      each?.request === request ? (each.getIds?.(moduleGraph).slice(0, 1) ?? []) : [],
    ),
  );
}

/** The names that the shell's copies export. */
export function providedExports({ modules, moduleGraph }: Compilation) {
  return eachSource((request, file) => {
    // Webpack has joined most modules into one, which lists them.
    const all = [...modules].flatMap(
      (each: Module & { modules?: Module[] }) => each.modules ?? each,
    );
    const module = all.find((each) => each.nameForCondition() === file);
    const names = module && moduleGraph.getProvidedExports(module);
    if (Array.isArray(names)) return names;
    throw new Error(`The shell does not provide ${request} as a module with named exports.`);
  });
}
