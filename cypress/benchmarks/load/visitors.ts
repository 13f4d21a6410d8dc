import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { queries } from '../search/queries';

const patienceMilliseconds = 5000;
const agent = new Agent({ keepAlive: true, maxFreeSockets: 2000 });

export interface Visit {
  /** 0 for a visitor who gave up. */
  status: number;
  time: number;
  isShared: boolean;
}

/** Takes the whole answer as a phone would, and leaves it compressed: the site needs the processor. */
export function visit(address: string) {
  const start = performance.now();
  return new Promise<Visit>((resolve) => {
    const end = (status = 0, isShared = false) =>
      resolve({ status, isShared, time: performance.now() - start });
    const options = { agent, headers: { 'accept-encoding': 'br' }, timeout: patienceMilliseconds };
    const request = get(address, options, (answer) =>
      answer.resume().on('end', () => end(answer.statusCode, 'age' in answer.headers)),
    );
    request
      .on('timeout', () => request.destroy())
      .on('close', () => setImmediate(end))
      .on('error', () => end());
  });
}

/** Visits on schedule, however slow the answers are, and returns as the last one is sent. */
export async function visitAtRate(
  addressOf: (turn: number) => string,
  perSecond: number,
  seconds: number,
) {
  const start = performance.now();
  const visits = [];
  for (let turn = 0; turn < perSecond * seconds; turn++) {
    const early = start + (turn * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(early);
    visits.push(visit(addressOf(turn)));
  }
  return visits;
}

const searches = queries
  .filter(({ kind }) => ['text', 'filter', 'radius'].includes(kind))
  .map((query) => `/properties?${new URLSearchParams(query.arguments.filters)}`);

/** Of ten visits, one is to the home page, four to one of 30 searches, and five to one of 69 listings. */
export const mixOn = (url: string) => (turn: number) => {
  const pick = Math.random();
  if (turn % 10 === 0) return `${url}/`;
  return (
    url +
    (turn % 10 < 5
      ? searches[Math.floor(pick * searches.length)]
      : `/properties/${Math.floor(pick * 69) + 1}`)
  );
};

/** The same, with an address that nobody else asks for. */
export const unsharedOn = (url: string) => (turn: number) => {
  const address = new URL(mixOn(url)(turn));
  address.searchParams.set('visit', String(Math.random()));
  return address.href;
};
