import { releaseUrl, type Boot } from '@efie/contract/core';
import { CacheFirst } from 'workbox-strategies';
import { appsOf, keptBoot } from './kept-boot';
import { keyedBy, readOnly } from './read-only';
import { turnDeadline } from './turns';

const cacheName = 'efie-files';
const matchOptions = { ignoreVary: true };

/** A release's file, or one of the server's own. Neither ever changes under its address. */
export const isSiteFile = ({ pathname }: URL) => /^\/(releases|_site)\//.test(pathname);

// A retry's query is only there to get past a damaged copy, and no damaged copy is kept here.
const keyOf = ({ pathname, search }: URL) => pathname + (search.includes('retry=') ? '' : search);

export const keptFileFirst = new CacheFirst({
  cacheName,
  matchOptions,
  plugins: [readOnly, keyedBy(({ url }) => keyOf(new URL(url)))],
});

const hashesOf = (boot: Boot) =>
  new Map(
    appsOf(boot).flatMap((app) =>
      Object.entries(app.files).map(([file, hash]) => [releaseUrl(app, file), hash]),
    ),
  );

/** The page has loaded the file already, so it comes from the browser's cache and costs no data. */
async function keep(key: string, integrity?: string) {
  const cache = await caches.open(cacheName);
  if (await cache.match(key, matchOptions)) return;
  await cache.add(new Request(key, { integrity, cache: 'force-cache', signal: turnDeadline() }));
}

/** Keeps those of these that belong to the app shell's releases, which a preview's do not. */
export async function keepFiles(urls: URL[]) {
  const boot = await keptBoot();
  if (!boot) return;
  const hashes = hashesOf(boot);
  const known = urls.map(keyOf).filter((key) => hashes.has(key));
  await Promise.allSettled(known.map((key) => keep(key, hashes.get(key))));
}

/** Keeps what the app shell needs in order to start, and drops the files of every other release. */
export async function keepFilesOfAppShell(page: string, boot: Boot) {
  const hashes = hashesOf(boot);
  const named = page.match(/(?<=(?:src|href)=")\/(?:releases|_site)\/[^"]+\.(?:js|css|svg)[^"]*/g);
  const needed: string[] = named ?? [];

  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    const key = keyOf(new URL(request.url));
    if (!hashes.has(key) && !needed.includes(key)) await cache.delete(request);
  }
  await Promise.all(needed.map((key) => keep(key, hashes.get(key))));
}
