import {
  encodeArguments,
  isPublicRoute,
  pageArguments,
  shellApp,
  type Descriptor,
  type RouteDeclaration,
  type SiteConfig,
} from '@efie/contract/core';
import type { Fault, Mix, ReleaseStore, TryRendering } from '@efie/release';
import { pageData } from '../page/first-data';
import { pathOf } from '../search-engines/addresses';
import { sitemapPage } from '../search-engines/search-engine-routes';
import { renderPage } from './render-page';
import { bundleOf, createRenderer } from './renderer';
import { sandboxFault } from './sandbox';
import { storedCode } from './stored-code';

/** Calls a database function with a visitor's rights. */
export type AskAsVisitor = (name: string, values: Record<string, string>) => Promise<unknown>;

interface Options {
  store: ReleaseStore;
  config: SiteConfig;
  ask: AskAsVisitor;
}

/** Enough of a route's real pages to meet the widgets that only some of them have. */
const examplesOfRoute = 8;

/** The parameters of some of a route's pages. */
export async function examplesOf({ path, sitemap }: RouteDeclaration, ask: AskAsVisitor) {
  const listed = sitemap && (await ask(sitemap.function, { page: '1' }).catch(() => undefined));
  const entries = sitemapPage.safeParse(listed).data?.entries.slice(0, examplesOfRoute) ?? [];
  const madeUp = Object.fromEntries(
    [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => [name, '1']),
  );
  return entries.length > 0 ? entries.map(({ parameters }) => parameters) : [madeUp];
}

/** A release shows on its own pages, and on those that have a slot for one of its widgets. */
const shows = (release: Descriptor, owner: Descriptor) =>
  release.app === shellApp ||
  release.app === owner.app ||
  release.widgets.some(({ slot }) => owner.slots.includes(slot));

/** What fails when a mix renders the pages on which `candidate` shows, by app and module. */
async function faultsOf({ store, config, ask }: Options, candidate: Descriptor, mix: Mix) {
  const faults = new Map<string, Fault>();
  const shell = mix.find(({ app }) => app === shellApp);
  if (!shell) return faults;

  const registry = { revision: 0, shell, remotes: mix.filter((each) => each !== shell) };
  const renderer = createRenderer(storedCode(store));
  async function visit(descriptor?: Descriptor, route?: RouteDeclaration, parameters = {}) {
    const { function: name, arguments: sources = {} } = route?.data ?? {};
    const values = pageArguments(sources, parameters, new URLSearchParams());
    // Without its data a page is tried as it looks while loading.
    const answer = name && (await ask(name, encodeArguments(values)).catch(() => undefined));
    const result = pageData.safeParse(answer).data;
    const firstData =
      descriptor && name && result
        ? { app: descriptor.app, function: name, arguments: values, result }
        : null;
    const address = route ? pathOf(route, parameters) : '/';
    await renderPage(renderer, {
      address,
      boot: { config, registry, firstData },
      page: descriptor && { descriptor, module: route?.module },
      live: mix,
      onFault({ descriptor: { app }, module }, error) {
        const message = `${app} cannot be rendered on ${address}: ${error.message.replace(/\.?$/, '.')}`;
        if (!faults.has(`${app} ${module}`))
          faults.set(`${app} ${module}`, { rule: 'rendering', app, message });
      },
    });
  }

  try {
    // The header and the footer, for an app that has only widgets there.
    await visit();
    for (const owner of registry.remotes.filter((each) => shows(candidate, each))) {
      for (const route of owner.routes.filter(isPublicRoute)) {
        for (const parameters of await examplesOf(route, ask))
          await visit(owner, route, parameters);
      }
    }
    return faults;
  } finally {
    await renderer.stop();
  }
}

/** The gate's last rule. It has a renderer of its own, so that no visitor waits for a candidate. */
export const tryRendering =
  (options: Options): TryRendering =>
  async (candidate, live) => {
    // Where nothing can be rendered, no visitor will be given its server code either.
    if (!bundleOf(candidate) || (await sandboxFault())) return [];

    const others = live.filter(({ app }) => app !== candidate.app);
    const after = [...(await faultsOf(options, candidate, [...others, candidate]))];
    const isOwn = ({ app }: Fault) => app === candidate.app;
    // Another app's fault counts only if the candidate causes it.
    const before = after.every(([, fault]) => isOwn(fault))
      ? undefined
      : await faultsOf(options, candidate, live);
    return after
      .filter(([part, fault]) => isOwn(fault) || !before?.has(part))
      .map(([, fault]) => fault);
  };
