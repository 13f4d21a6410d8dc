import type { IncomingMessage, RequestListener, Server } from 'node:http';
import { Counter } from 'prom-client';
import { retrySoon } from './retry-soon';

const mostWaiting = 100;

export const refusedPages = new Counter({
  name: 'efie_pages_refused_total',
  help: 'Pages refused because the site was busy',
  registers: [],
});

/** Counts a page as refused, and gives its answer. */
export function refusePage() {
  refusedPages.inc();
  const headers = {
    ...retrySoon,
    Refresh: retrySoon['Retry-After'],
    'Cache-Control': 'no-store',
    'Content-Type': 'text/plain; charset=utf-8',
  };
  return { status: 503, headers, notice: 'The site is busy. This page reloads by itself.' };
}

/** Not a file, a call to the API, or a monitor's question. */
const mayBePage = ({ method, url = '', headers }: IncomingMessage) =>
  method === 'GET' && !headers.apikey && !/^[^?]*\.|^\/(healthz|metrics|auth\/|_)/.test(url);

/**
 * Starts one page in each turn of the event loop, and refuses the excess before it has cost anything.
 * Node accepts only one connection a turn, so no page starts while more may be waiting at the door.
 */
export function takeTurns(server: Server, answer: RequestListener) {
  const waiting: Parameters<RequestListener>[] = [];
  let hasAccepted = false;

  function startNext() {
    const next = hasAccepted ? undefined : waiting.shift();
    hasAccepted = false;
    if (waiting.length > 0) setImmediate(startNext);
    if (next && !next[1].destroyed) answer(...next);
  }

  server.on('connection', () => (hasAccepted = true));
  server.on('request', (request, response) => {
    if (!mayBePage(request)) return answer(request, response);
    if (waiting.push([request, response]) === 1) setImmediate(startNext);
    if (waiting.length <= mostWaiting) return;
    const { status, headers, notice } = refusePage();
    waiting.shift()?.[1].writeHead(status, headers).end(notice);
  });
}
