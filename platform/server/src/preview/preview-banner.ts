import { endPreviewPath, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';
import { siteFileUrl } from '../site-files/site-files';

/** Drawn by the server and needing no script, so that a preview of a broken shell has a way out. */
export function previewBanner({ app, release }: Descriptor) {
  return html`<link rel="stylesheet" href="${siteFileUrl('preview-banner.css')}" />
    <aside class="efie-preview" aria-label="Preview">
      <p><strong>Preview of ${app}</strong> ${release}. Only this browser sees it.</p>
      <form method="post" action="${endPreviewPath}"><button>Exit preview</button></form>
    </aside>`;
}
