import type { IncomingMessage, RequestListener, Server } from 'node:http';
import { retrySoon } from './retry-soon';

const mostWaiting = 100;

export const busyNotice = 'The site is busy. This page reloads by itself.';
export const busyHeaders = {
  ...retrySoon,
  Refresh: retrySoon['Retry-After'],
  'Cache-Control': 'no-store',
};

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
    if (waiting.length > mostWaiting)
      waiting.shift()?.[1].writeHead(503, busyHeaders).end(busyNotice);
  });
}
