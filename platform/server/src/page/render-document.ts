import {
  bootElementId,
  filesFor,
  rootElementId,
  shellApp,
  type Boot,
  type Descriptor,
} from '@efie/contract/core';
import { html, raw } from 'hono/html';
import { themeStyles } from '../appearance/theme';
import { installTags } from '../install/install-routes';
import { previewBanner } from '../preview/preview-banner';
import type { SiteMarkup } from '../rendering/site-markup';
import { preloadTag, shellTags, styleTags } from './file-tags';
import { forBrowser } from './for-browser';
import { jsonForHtml } from './json-for-html';
import { sharingTags, withoutScript } from './sharing-tags';
import { notStartedNotice, startScriptTag } from './start-script';

interface Page {
  /** The app whose route this is. */
  descriptor?: Descriptor;
  route?: { title: string; description?: string; module?: string };
  preview?: Descriptor;
  canonicalPath?: string;
  markup?: SiteMarkup;
}

/** Otherwise a slow phone lays the page out again for each piece of it that it has parsed. */
const laidOutOnce = html`<link rel="expect" href="#efie-end" blocking="render" />`;

function pageTags({ descriptor, route }: Page) {
  if (!descriptor || !route?.module) return undefined;
  // The shell's entry has tags of its own.
  const owner = descriptor.app === shellApp ? { ...descriptor, entry: [] } : descriptor;
  return filesFor(owner, route.module).map((file) => preloadTag(owner, file));
}

export function renderDocument(boot: Boot, page: Page) {
  const { route, preview, canonicalPath, markup } = page;
  const { config, registry } = boot;
  const theme = themeStyles(config);
  const missing = boot.firstData?.result.found === false ? ' data-not-found' : '';
  const root = markup
    ? raw(`<div id="${rootElementId}" data-waiting${missing}>${markup.html}</div>`)
    : html`<div id="${rootElementId}"></div>
        ${withoutScript(boot, route)}`;
  return html`<!doctype html>
    <html lang="en-GH">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${sharingTags(boot, route, canonicalPath)} ${installTags(registry.shell, config)}
        ${startScriptTag(registry.shell)} ${shellTags(registry.shell, config.iconUrl)}
        ${pageTags(page)} ${styleTags(registry.shell, markup?.styles)}
        ${theme && raw(`<style>${theme}</style>`)} ${markup && laidOutOnce}
      </head>
      <body>
        ${preview && previewBanner(preview)} ${notStartedNotice(config)} ${root}
        <span id="efie-end"></span>
        <script type="application/json" id="${bootElementId}">
          ${jsonForHtml({ ...forBrowser(boot), renderedModule: markup?.renderedModule })}
        </script>
      </body>
    </html>`;
}
