import { releaseUrl, type Descriptor } from '@efie/contract/core';
import { html, raw } from 'hono/html';
import type { PageStyles } from '../rendering/page-styles';

/**
 * A preload is used only if it has the hash of the tag that follows it, and no `crossorigin`.
 * The start script adds that tag for the shell's, and the shell for the rest.
 */
export function preloadTag(descriptor: Descriptor, file: string, isShellEntry = false) {
  const [url, integrity] = [releaseUrl(descriptor, file), descriptor.files[file]];
  const kind = file.endsWith('.css') ? 'style' : 'script';
  const forStart = isShellEntry && html`data-role="shell"`;
  // prettier-ignore
  return html`<link rel="preload" as="${kind}" href="${url}" integrity="${integrity}" fetchpriority="low" ${forStart} />`;
}

function stylesheetTag([descriptor, file]: [Descriptor, string]) {
  const [url, integrity] = [releaseUrl(descriptor, file), descriptor.files[file]];
  return html`<link rel="stylesheet" href="${url}" integrity="${integrity}" />`;
}

/** A page that was not rendered links the shell's stylesheets. */
export function styleTags(shell: Descriptor, styles?: PageStyles) {
  if (styles) return [raw(`<style>${styles.inline}</style>`), styles.linked.map(stylesheetTag)];
  return shell.entry
    .filter((file) => file.endsWith('.css'))
    .map((file) => stylesheetTag([shell, file]));
}

export function shellTags(shell: Descriptor, iconUrl?: string) {
  return shell.entry.map((file) => {
    if (file.endsWith('.js')) return preloadTag(shell, file, true);
    const url = releaseUrl(shell, file);
    if (file.endsWith('.woff2'))
      return html`<link rel="preload" as="font" href="${url}" crossorigin />`;
    return !file.endsWith('.css') && html`<link rel="icon" href="${iconUrl ?? url}" />`;
  });
}
