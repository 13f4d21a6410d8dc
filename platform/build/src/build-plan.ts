import type { Declaration, DescribedWidget } from '@efie/contract/core';
import { readDeclaration, type App } from './app';
import { drawIcon } from './draw-icon';

export interface BuildPlan {
  app: App;
  release: string;
  /** Unique per release, or a second release of an app in one tab would run the first one's code. */
  container: string;
  declaration: Declaration;
  widgets: DescribedWidget[];
  /** Each exposed module, with the name of its chunk. */
  chunks: Map<string, string>;
}

export async function planBuild(app: App, release: string): Promise<BuildPlan> {
  const declaration = await readDeclaration(app);
  const widgets = await Promise.all((declaration.widgets ?? []).map(drawIcon));
  const modules = [...declaration.routes, ...widgets].map(({ module }) => module);
  const chunkName = (module: string) =>
    module.replace(/^\.\/(features\/)?/, '').replaceAll('/', '.');
  return {
    app,
    release,
    container: `efie_${app.name}_${release}`.replace(/\W/g, '_'),
    declaration,
    widgets,
    chunks: new Map(modules.map((module) => [module, chunkName(module)])),
  };
}
