import {
  bootElementId,
  filesFor,
  rootElementId,
  shellApp,
  type Boot,
  type Descriptor,
} from '@efie/contract/core';
import { html } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import { installTags } from '../install/install-routes';
import { previewBanner } from '../preview/preview-banner';
import { preloadTags, shellTags } from './file-tags';
import { jsonForHtml } from './json-for-html';
import { picturePreloads } from './picture-preloads';
import { sharingTags, withoutScript } from './sharing-tags';
import { notStartedNotice, startScriptTag } from './start-script';

interface Page {
  /** The app whose route this is. */
  descriptor?: Descriptor;
  route?: { title: string; description?: string; module?: string };
  preview?: Descriptor;
  canonicalPath?: string;
  opening?: HtmlEscapedString;
}

/** What the opening needs comes first, because over HTTP/1.1 only six files travel at a time. */
function fileTags(boot: Boot, { descriptor, route }: Page) {
  const shell = shellTags(boot.registry.shell);
  if (!descriptor || !route?.module) return shell;

  // The shell's entry has tags of its own.
  const owner = descriptor.app === shellApp ? { ...descriptor, entry: [] } : descriptor;
  const files = filesFor(owner, route.module);
  const styles = files.filter((file) => file.endsWith('.css'));
  const scripts = files.filter((file) => !styles.includes(file));
  return [
    preloadTags(owner, styles),
    picturePreloads(boot, owner, route.module),
    shell,
    preloadTags(owner, scripts),
  ];
}

/** Of a release's migrations the browser uses only the last, to tell one schema from the next. */
function forBrowser({ registry, ...boot }: Boot): Boot {
  const brief = (app: Descriptor) => ({ ...app, migrations: app.migrations.toSorted().slice(-1) });
  return {
    ...boot,
    registry: { ...registry, shell: brief(registry.shell), remotes: registry.remotes.map(brief) },
  };
}

export function renderDocument(boot: Boot, page: Page) {
  const { route, preview, canonicalPath, opening } = page;
  const { config, registry } = boot;

  return html`<!doctype html>
    <html lang="en-GH">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${sharingTags(boot, route, canonicalPath)} ${installTags(registry.shell)}
        ${startScriptTag(registry.shell)} ${fileTags(boot, page)}
      </head>
      <body>
        ${preview && previewBanner(preview)} ${notStartedNotice(config)} ${opening}
        <div id="${rootElementId}"></div>
        ${withoutScript(boot, route)}
        <script type="application/json" id="${bootElementId}">
          ${jsonForHtml(forBrowser(boot))}
        </script>
      </body>
    </html>`;
}
