import { jest } from '@jest/globals';
import { testSite } from '../testing/test-site';
import { rateLimit } from './rate-limit';
import { senderOf } from './sender-of';

const release = { app: 'mortgage', release: '1.0.0-a' };
const load = { ...release, kind: 'load' };

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release({});
});
afterEach(() => {
  jest.restoreAllMocks();
  site.folder.remove();
});

const post = (reports, headers?) =>
  site.send('/_reports', { method: 'POST', headers, body: JSON.stringify(reports) });

const nextWrite = () =>
  new Promise((resolve) => {
    site.backend.fetch = async (request) => {
      resolve((await request.json()).tallies);
      return new Response();
    };
  });

test("only a published release's own words are stored, once for each report", async () => {
  const written = nextWrite();
  const crash = { ...release, kind: 'crashed' };
  const response = await post([
    load,
    load,
    { ...load, release: 'never-published' },
    { ...crash, name: 'TypeError', file: 'entry.js', position: '1:20', message: 'For Ama' },
    { ...crash, name: 'AmaError', file: 'ama@example.com', position: '0244123456' },
  ]);

  expect(response.status).toBe(204);
  expect(await written).toMatchObject([
    { ...load, detail: '', count: 1 },
    { ...crash, detail: 'TypeError in entry.js:1:20', count: 1 },
    { ...crash, detail: '', count: 1 },
  ]);
});

test('reports that follow a write are added up into one more', async () => {
  const first = nextWrite();
  await post([load]);
  await first;

  const second = nextWrite();
  await Promise.all([post([load]), post([load]), post([load])]);
  expect(await second).toEqual([{ ...load, detail: '', count: 3, sender: expect.any(String) }]);
});

test.each([
  ['too many', Array(31).fill(load), {}, 400],
  ['an unknown kind', [{ ...load, kind: 'other' }], {}, 400],
  ['not a list', 'text', {}, 400],
  ['too large', [{ ...load, name: 'x'.repeat(9000) }], {}, 413],
  ["another site's", [load], { 'sec-fetch-site': 'cross-site' }, 403],
])('reports that are %s are refused', async (_name, reports, headers, status) => {
  expect((await post(reports, headers)).status).toBe(status);
});

test('each address has its own allowance, which returns after a minute', () => {
  const allows = rateLimit(2);
  expect(['a', 'a', 'a', 'b'].map(allows)).toEqual([true, true, false, true]);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect(allows('a')).toBe(true);
});

test('a sender is an IPv4 address, or a whole IPv6 /48', () => {
  const senders = (...addresses) => new Set(addresses.map((each) => senderOf(each, 'key'))).size;
  expect(senders('2001:db8:1::1', '2001:0db8:1:ffff:1:2:3:4')).toBe(1);
  expect(senders('2001:db8:1::1', '2001:db8:2::1', '192.0.2.1', '192.0.2.2')).toBe(4);
});
