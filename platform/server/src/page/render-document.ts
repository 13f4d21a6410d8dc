import { bootElementId, filesFor, rootElementId, shellApp, type Boot } from '@efie/contract/core';
import { html } from 'hono/html';
import { preloadTags, shellTags } from './file-tags';
import { jsonForHtml } from './json-for-html';
import type { MatchedRoute } from './match-route';
import { sharingTags } from './sharing-tags';

function pagePreloads({ descriptor, route: { module } }: MatchedRoute) {
  // The shell's entry has tags of its own.
  const isShell = descriptor.app === shellApp;
  return preloadTags(
    descriptor,
    filesFor(isShell ? { ...descriptor, entry: [] } : descriptor, module),
  );
}

export function renderDocument(boot: Boot, match?: MatchedRoute) {
  const { config, registry, firstData } = boot;

  return html`<!doctype html>
    <html lang="en-GH">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${sharingTags(config, match?.route, firstData?.result)} ${shellTags(registry.shell)}
        ${match && pagePreloads(match)}
      </head>
      <body>
        <div id="${rootElementId}"></div>
        <noscript
          >${config.siteName} needs JavaScript. Switch it on, or call ${config.phone}.</noscript
        >
        <script type="application/json" id="${bootElementId}">
          ${jsonForHtml(boot)}
        </script>
      </body>
    </html>`;
}
