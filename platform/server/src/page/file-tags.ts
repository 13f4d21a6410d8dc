import { releaseUrl, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';

/**
 * A preload is used only if it has the hash of the tag that follows it, and no `crossorigin`.
 * The start script adds that tag for those that have a role.
 */
function preload(descriptor: Descriptor, file: string, role?: 'shell' | 'opening' | false) {
  const [url, integrity] = [releaseUrl(descriptor, file), descriptor.files[file]];
  const kind = file.endsWith('.css') ? 'style' : 'script';
  const forStart = role && html`data-role="${role}"`;
  // prettier-ignore
  return html`<link rel="preload" as="${kind}" href="${url}" integrity="${integrity}" ${forStart} />`;
}

export function shellTags(shell: Descriptor) {
  return shell.entry.map((file) => {
    if (file.endsWith('.js')) return preload(shell, file, 'shell');
    const url = releaseUrl(shell, file);
    if (file.endsWith('.woff2'))
      return html`<link rel="preload" as="font" href="${url}" crossorigin />`;
    return file.endsWith('.css')
      ? html`<link rel="stylesheet" href="${url}" integrity="${shell.files[file]}" />`
      : html`<link rel="icon" href="${url}" />`;
  });
}

export const preloadTags = (descriptor: Descriptor, files: string[]) =>
  files.map((file) => preload(descriptor, file, file.endsWith('.css') && 'opening'));
