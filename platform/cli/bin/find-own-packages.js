/**
 * npm links the workspaces into node_modules only in a checkout. In an installed package, `@efie/x`
 * is resolved from its own folder, because Node lets a package import itself by name.
 *
 * @type {import('node:module').ResolveHook}
 */
export function resolve(specifier, context, nextResolve) {
  const name = /^@efie\/([^/]+)/.exec(specifier)?.[1];
  if (!name) return nextResolve(specifier, context);

  const folder = name === 'supabase' ? name : `platform/${name}`;
  const parentURL = new URL(`../../../${folder}/package.json`, import.meta.url).href;
  return nextResolve(specifier, { ...context, parentURL });
}
