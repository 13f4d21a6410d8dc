import { releaseUrl, type Descriptor } from '@efie/contract/core';
import { html } from 'hono/html';

export function shellTags(shell: Descriptor) {
  return shell.entry.map((file) => {
    const [url, integrity] = [releaseUrl(shell, file), shell.files[file]];
    // A deferred script would queue behind every preload, and this is the largest and runs first.
    if (file.endsWith('.js'))
      return html`<script
        defer
        src="${url}"
        integrity="${integrity}"
        fetchpriority="high"
      ></script>`;
    if (file.endsWith('.css'))
      return html`<link rel="stylesheet" href="${url}" integrity="${integrity}" />`;
    return html`<link rel="icon" href="${url}" />`;
  });
}

/** A preload is used only if it has the hash of the tag that follows it, and no `crossorigin`. */
export function preloadTags(descriptor: Descriptor, files: string[]) {
  return files.map((file) => {
    const [url, integrity] = [releaseUrl(descriptor, file), descriptor.files[file]];
    const kind = file.endsWith('.css') ? 'style' : 'script';
    return html`<link rel="preload" as="${kind}" href="${url}" integrity="${integrity}" />`;
  });
}
