import { storedFilesPath } from '@efie/contract/core';
import type { RouteHandlerCallbackOptions, WorkboxPlugin } from 'workbox-core';
import { NetworkFirst } from 'workbox-strategies';
import { answers } from './answers';
import { boundedCache } from './bounded-cache';
import { patienceSeconds } from './navigation';
import { turnDeadline } from './turns';

const largestBytes = 400_000;

export const pictures = boundedCache('efie-pictures', 120);

export const isPicture = ({ pathname }: URL) =>
  pathname.startsWith(storedFilesPath) && /\.(webp|jpe?g|png)$/.test(pathname);

const isPublic = ({ ok, headers }: Response) =>
  ok && !headers.get('cache-control')?.includes('private');

const dropHidden: WorkboxPlugin = {
  async fetchDidSucceed({ request, response }) {
    if (response.status < 500 && !isPublic(response)) {
      await pictures.remove(request.url).catch(() => undefined);
    }
    return response;
  },
};

/** The copy is only for want of a network, because its listing may have been hidden since. */
export const answerPicture = (options: RouteHandlerCallbackOptions) =>
  new NetworkFirst({
    ...pictures.reading,
    networkTimeoutSeconds: patienceSeconds(),
    plugins: [...pictures.reading.plugins, dropHidden],
  }).handle(options);

async function keep({ href }: URL) {
  if (await pictures.get(href)) return pictures.seen(href);
  // The page has shown it, so it comes from the browser's cache and costs no data.
  const response = await fetch(href, { cache: 'force-cache', signal: turnDeadline() });
  const picture = await response.blob();
  if (isPublic(response) && picture.size <= largestBytes)
    await pictures.put(href, new Response(picture));
}

/** Only those that a kept page names: an avatar has a public address too. */
export async function keepPictures(urls: URL[]) {
  if (urls.length === 0) return;
  const pages = await Promise.all((await answers.all()).map((answer) => answer.text()));
  const named = urls.filter(({ pathname }) => pages.some((page) => page.includes(pathname)));
  await Promise.allSettled(named.map(keep));
}
