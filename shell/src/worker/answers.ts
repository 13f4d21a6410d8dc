import { encodeArguments, type Boot, type FirstData, type PageData } from '@efie/contract/core';
import type { RouteHandlerCallbackOptions, WorkboxPlugin } from 'workbox-core';
import { NetworkFirst } from 'workbox-strategies';
import { copyShown } from '../features/offline/worker-terms';
import { boundedCache } from './bounded-cache';
import { appsOf, keptBoot } from './kept-boot';
import { patienceSeconds } from './navigation';
import { keyedBy } from './read-only';
import { inTurn, turnDeadline } from './turns';

declare const self: ServiceWorkerGlobalScope;

const callPath = '/rest/v1/rpc/';
const askAgainAfterMilliseconds = 10 * 60 * 1000;

/** What public pages' functions told an anonymous visitor. */
export const answers = boundedCache('efie-pages', 60);

export const isCall = ({ pathname }: URL) => pathname.startsWith(callPath);

/** Where the answer to a call is kept. Only the function of a page that is open to all has a place. */
function keyOf(boot: Boot, url: URL): string | undefined {
  const name = url.pathname.slice(callPath.length);
  const owner = appsOf(boot).find(({ routes }) =>
    routes.some(({ access, data }) => !access && data?.function === name),
  );
  if (!owner || url.origin !== new URL(boot.config.supabaseUrl).origin) return undefined;

  // A release that needs a newer schema may not understand an older answer.
  const schema = [...owner.migrations].sort().at(-1) ?? 'none';
  const key = new URL(`/_kept/${schema}/${name}${url.search}`, self.origin);
  key.searchParams.sort();
  return key.href;
}

async function keep(key: string, page: PageData) {
  if (!page.found) return answers.remove(key);
  const headers = { 'Content-Type': 'application/json', Date: new Date().toUTCString() };
  return answers.put(key, new Response(JSON.stringify(page), { headers }));
}

/** The server asked for this as an anonymous visitor. */
export async function keepFirstData(firstData: FirstData | null) {
  const boot = await keptBoot();
  if (!boot || !firstData) return;
  const url = new URL(callPath + firstData.function, boot.config.supabaseUrl);
  url.search = new URLSearchParams(encodeArguments(firstData.arguments)).toString();
  const key = keyOf(boot, url);
  if (key) await keep(key, firstData.result);
}

/** Asks again without a login, if a call's own answer was not kept: it may have been private. */
export async function keepAnonymousAnswer(url: URL) {
  const boot = await keptBoot();
  const key = boot && keyOf(boot, url);
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!key || connection?.saveData) return;

  const keptAt = Date.parse((await answers.get(key))?.headers.get('date') ?? '');
  if (Date.now() - keptAt < askAgainAfterMilliseconds) return;

  const headers = { apikey: boot.config.supabaseKey };
  const response = await fetch(url, { headers, credentials: 'omit', signal: turnDeadline() });
  if (response.ok) await keep(key, (await response.json()) as PageData);
}

function isAnonymous({ headers }: Request, { config }: Boot) {
  return [null, `Bearer ${config.supabaseKey}`].includes(headers.get('authorization'));
}

/** A page's data comes from the network, or else from its copy. Any other call just passes. */
export async function answerCall(options: RouteHandlerCallbackOptions) {
  const { request, url, event } = options;
  const boot = await keptBoot().catch(() => undefined);
  const key = boot && keyOf(boot, url);
  if (!key) return fetch(request);

  const keeper: WorkboxPlugin = {
    fetchDidSucceed({ response }) {
      const copy = response.ok && isAnonymous(request, boot) && response.clone();
      if (copy) event.waitUntil(inTurn(async () => keep(key, (await copy.json()) as PageData)));
      return Promise.resolve(response);
    },
    async cachedResponseWillBeUsed({ cachedResponse }) {
      const tab = cachedResponse && (await self.clients.get((event as FetchEvent).clientId));
      tab?.postMessage(copyShown);
      return cachedResponse;
    },
  };
  return new NetworkFirst({
    ...answers.reading,
    networkTimeoutSeconds: patienceSeconds(),
    plugins: [...answers.reading.plugins, keyedBy(() => key), keeper],
  }).handle(options);
}
