import type { Declaration } from '@efie/contract';
import { offlineRoute, previewRoute } from '@efie/contract/core';

// Open to everyone, because it has its own login form and the server checks every request.
const releaseConsole = {
  title: 'Releases',
  module: './features/releases/console-page',
  sitemap: false,
} as const;

export const descriptor: Declaration = {
  routes: [
    { path: '/admin/releases', ...releaseConsole },
    { path: '/admin/releases/:view', ...releaseConsole },
    { path: '/admin/releases/apps/:app', ...releaseConsole },
    {
      path: previewRoute,
      title: 'Preview a Release',
      module: './features/preview/preview-page',
      sitemap: false,
    },
    {
      path: offlineRoute,
      title: 'No Internet Connection',
      module: './features/offline/offline-page',
      sitemap: false,
    },
  ],

  slots: ['header.action@1', 'footer.section@1'],
  usesLinks: ['account.dashboard@1', 'account.login@1', 'marketplace.search@1'],
};
