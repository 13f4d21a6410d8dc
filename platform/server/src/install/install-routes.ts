import {
  appIconFile,
  appIconSizes,
  releaseUrl,
  shareParameter,
  workerFile,
  workerPath,
} from '@efie/contract/core';
import type { Descriptor, Registry, SiteChoices } from '@efie/contract/core';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { themeColour } from '../appearance/theme';
import { assignCohort } from '../live/canary';
import { readChecked } from '../live/checked-file';
import type { LiveSite } from '../live/live-site';
import { registryFor } from '../live/registry-for';
import { etag } from 'hono/etag';

const manifestPath = '/manifest.webmanifest';
const backgroundColour = '#faf7f0';

/** Takes the place of an installed worker once the shell has none. A 404 would leave it running. */
const retiringWorker = `self.skipWaiting();
self.addEventListener('activate', (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) await caches.delete(name);
  await self.registration.unregister();
})()));`;

/** Smallest first. */
export function appIcons(shell: Descriptor, { iconUrl }: SiteChoices) {
  if (iconUrl) return [{ src: iconUrl, sizes: '512x512' }];
  return appIconSizes
    .filter((size) => appIconFile(size) in shell.files)
    .map((size) => ({ src: releaseUrl(shell, appIconFile(size)), sizes: `${size}x${size}` }));
}

function shareTarget({ remotes }: Registry) {
  const route = remotes.flatMap(({ routes }) => routes).find(({ takesShares }) => takesShares);
  const files = [{ name: 'photos', accept: ['image/jpeg', 'image/png', 'image/webp'] }];
  return (
    route && {
      action: `${route.path}?${shareParameter}`,
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { title: 'title', text: 'text', files },
    }
  );
}

export function installTags(shell: Descriptor, choices: SiteChoices) {
  const [icon] = appIcons(shell, choices);
  return html`<link rel="manifest" href="${manifestPath}" />
    <meta name="theme-color" content="${themeColour(choices)}" />
    ${icon && html`<link rel="apple-touch-icon" href="${icon.src}" />`}`;
}

/** What a browser needs to install the site, from the shell that is live for it. */
export function installRoutes(site: LiveSite) {
  // Never a preview's: a worker would outlast the preview.
  async function visitorsShell(context: Context) {
    const { live } = await site.currentLive();
    return site.adjustRegistry(registryFor(live, { cohort: assignCohort(site, context, live) }))
      .shell;
  }

  async function workerOf(shell: Descriptor) {
    if (!(workerFile in shell.files)) return retiringWorker;
    const file =
      site.files.get(shell, workerFile) ?? (await readChecked(site.store, shell, workerFile));
    // A release that has lost its worker must not leave another release's in charge.
    return file?.plain.toString() ?? retiringWorker;
  }

  return (
    new Hono()
      // A browser asks again after every page load, and the tag makes that a few bytes.
      .get(workerPath, etag({ weak: true }), async (context) =>
        context.body(await workerOf(await visitorsShell(context)), 200, {
          'Content-Type': 'text/javascript; charset=utf-8',
        }),
      )
      .get(manifestPath, async (context) => {
        const { live } = await site.currentLive();
        const choices = await site.choices();
        const icons = appIcons(live.shell.current, choices).flatMap((icon) =>
          ['any', 'maskable'].map((purpose) => ({ ...icon, type: 'image/png', purpose })),
        );
        const manifest = {
          id: '/',
          name: site.config.siteName,
          short_name: site.config.siteName,
          lang: 'en-GH',
          start_url: '/',
          display: 'standalone',
          theme_color: themeColour(choices),
          background_color: backgroundColour,
          icons,
          share_target: shareTarget(registryFor(live)),
        };
        return context.json(manifest, 200, {
          'Content-Type': 'application/manifest+json',
          'Cache-Control': 'public, max-age=300',
        });
      })
  );
}
