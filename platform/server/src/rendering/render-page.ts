import {
  isPrivateSlot,
  widgetComment,
  type Boot,
  type Descriptor,
  type RenderJob,
} from '@efie/contract/core';
import { z } from 'zod';

import { bundleOf, type Renderer } from './renderer';

const mostWidgets = 20;

const widgetCall = z.object({
  id: z.string(),
  app: z.string(),
  module: z.string(),
  props: z.looseObject({}),
});

/** A page or a widget. The shell's header and footer have no module. */
export interface Part {
  descriptor: Descriptor;
  module?: string;
}

interface PageToRender {
  address: string;
  boot: Boot;
  /** Without it, only what surrounds the page is rendered. */
  page?: Part;
  /** The releases whose code may run. Any other, such as a preview, is left to the browser. */
  live: Descriptor[];
  onFault: (part: Part, error: Error) => void;
}

export interface Markup {
  html: string;
  /** What is in it, besides the shell's own. */
  parts: Part[];
  renderedModule?: string;
}

/** Files and dashboards are the browser's business, and most of what a job would weigh. */
const brief = (app: Descriptor) => ({
  ...app,
  files: {},
  modules: {},
  migrations: [],
  widgets: app.widgets.filter(({ slot }) => !isPrivateSlot(slot)),
  usesExports: undefined,
  providesExports: undefined,
});

/** Renders a page and then each of its widgets. Whatever fails is left out, for the browser to draw. */
export async function renderPage(
  renderer: Renderer,
  { address, boot, page, live, onFault }: PageToRender,
): Promise<Markup | undefined> {
  const { shell, remotes } = boot.registry;
  const isLive = (release: Descriptor) =>
    live.some((each) => bundleOf(each) && bundleOf(each) === bundleOf(release));
  if (!isLive(shell)) return undefined;

  const shown = {
    ...boot,
    registry: { ...boot.registry, shell: brief(shell), remotes: remotes.map(brief) },
  };
  const parts: Part[] = [];
  async function render(part: Part, job: Partial<RenderJob>) {
    if (!isLive(part.descriptor)) return undefined;
    const whole = { address, boot: shown, ...job };
    const html = await renderer
      .render(whole, part.descriptor, [shell, ...remotes], live)
      .catch((error: Error) => onFault(part, error));
    if (html && part.module) parts.push(part);
    return html || undefined;
  }

  const withPage =
    page && (await render(page, { boot: { ...shown, renderedModule: page.module } }));
  const html = withPage ?? (await render({ descriptor: shell }, {}));
  if (!html) return undefined;

  const widgets = new Map<string, string | undefined>();
  for (const [comment, call = ''] of [...html.matchAll(widgetComment)].slice(0, mostWidgets)) {
    const widget = widgetCall.parse(JSON.parse(decodeURIComponent(call)));
    const descriptor = remotes.find(({ app }) => app === widget.app);
    const firstData = boot.firstData?.app === widget.app ? boot.firstData : null;
    const job = { widget, boot: { ...shown, firstData } };
    if (descriptor) widgets.set(comment, await render({ descriptor, module: widget.module }, job));
  }
  return {
    html: html.replace(widgetComment, (comment) => widgets.get(comment) ?? ''),
    parts,
    renderedModule: withPage && page.module,
  };
}
