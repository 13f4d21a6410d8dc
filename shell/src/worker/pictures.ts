import { CacheFirst } from 'workbox-strategies';
import { answers } from './answers';
import { boundedCache } from './bounded-cache';
import { turnDeadline } from './turns';

const largestBytes = 400_000;

export const pictures = boundedCache('efie-pictures', 120);

export const isPicture = ({ pathname }: URL) =>
  /^\/storage\/v1\/object\/public\/.+\.(webp|jpe?g|png)$/.test(pathname);

export const keptPictureFirst = new CacheFirst(pictures.reading);

async function keep({ href }: URL) {
  if (await pictures.get(href)) return pictures.seen(href);
  // The page has shown it, so it comes from the browser's cache and costs no data.
  const response = await fetch(href, { cache: 'force-cache', signal: turnDeadline() });
  const picture = await response.blob();
  if (response.ok && picture.size <= largestBytes) await pictures.put(href, new Response(picture));
}

/** Only those that a kept page names: a draft's photos and an avatar have public addresses too. */
export async function keepPictures(urls: URL[]) {
  if (urls.length === 0) return;
  const pages = await Promise.all((await answers.all()).map((answer) => answer.text()));
  const named = urls.filter(({ pathname }) => pages.some((page) => page.includes(pathname)));
  await Promise.allSettled(named.map(keep));
}
