import { Hono } from 'hono';
import { setImmediate } from 'node:timers/promises';
import { refusedPages } from '../page-turns';
import { renderingSite } from '../testing/rendering-site';
import { sharePages } from './share-pages';

const metricsToken = 'a-token-of-sixteen';
let site;
beforeEach(async () => {
  refusedPages.reset();
  site = await renderingSite({ metricsToken });
  await site.release(...site.page('return `Drawn ${Math.random()}.`'));
});
afterEach(() => site.stop());

const drawing = async (path = '/mortgage', headers?) =>
  /Drawn .*\./.exec(await site.html(path, headers))[0];

/** Gives their statuses. */
const crowd = (size) =>
  Promise.all(
    Array.from(
      { length: size },
      async (_none, turn) => (await site.get(`/mortgage?turn=${turn}`)).status,
    ),
  );

test('a quiet site makes every page afresh', async () => {
  expect(await drawing()).not.toBe(await drawing());
});

test('a busy site shares a public page, but not with a preview, and never a personal one', async () => {
  await crowd(20);
  const first = await site.get('/mortgage');
  const second = await site.get('/mortgage');

  expect(await second.text()).toBe(await first.text());
  expect(Object.fromEntries(second.headers)).toEqual({
    ...Object.fromEntries(first.headers),
    age: expect.any(String),
  });
  expect(await drawing('/mortgage?other')).not.toBe(await drawing());
  expect(await drawing('/mortgage', { cookie: 'efie-preview=any' })).not.toBe(await drawing());
  await site.get('/receipt');
  expect((await site.get('/receipt')).headers.has('age')).toBe(false);
});

test('visitors to a busy site who ask for a page together get one copy of it', async () => {
  await crowd(20);
  const drawings = await Promise.all(Array.from({ length: 50 }, () => drawing()));
  expect(new Set(drawings).size).toBe(1);
});

test('only 100 wait for a page that is being made, and the excess is refused before it is', async () => {
  let finish;
  const made = new Promise((resolve) => (finish = resolve));
  const slow = new Hono().get('*', sharePages(), (context) => made.then(() => context.text('')));
  const answered = [];
  const paths = [...Array(16).keys(), ...Array(300).fill('same')];
  const visits = paths.map(async (path) => answered.push((await slow.request(`/${path}`)).status));

  await setImmediate();
  expect(answered).toEqual(Array(116).fill(503));
  finish();
  await Promise.all(visits);
});

test('those beyond 100 at once are refused, and the next visitor is served', async () => {
  expect(await crowd(106)).toEqual([...Array(100).fill(200), ...Array(6).fill(503)]);
  expect((await site.get('/mortgage')).status).toBe(200);
  const metrics = await site.html('/metrics', { authorization: `Bearer ${metricsToken}` });
  expect(metrics).toContain('efie_pages_refused_total 6');
});
