export type FileTag = HTMLScriptElement | HTMLLinkElement;

const requests = new Map<string, number>();

/**
 * Points a tag at a release's file, under its hash. A second request takes a new address, because
 * the browser would give the first one's answer again: a damaged copy, or a reply that never comes.
 */
export function aimTag(tag: FileTag, path: string, integrity: string | undefined) {
  const retry = requests.get(path) ?? 0;
  requests.set(path, retry + 1);
  if (integrity) tag.integrity = integrity;

  const url = retry === 0 ? path : `${path}?retry=${retry}`;
  if (tag instanceof HTMLScriptElement) {
    tag.src = url;
  } else {
    tag.href = url;
    // An app's runtime looks for this before it adds a stylesheet of its own.
    tag.dataset.href = new URL(path, location.href).href;
  }
}
