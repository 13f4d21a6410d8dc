import { createLogger } from './logs/logger';
import { testSite } from './testing/test-site';

const sites = [];
const open = async (overrides?) => (sites[sites.length] = await testSite(overrides));
afterEach(() => sites.splice(0).forEach(({ folder }) => folder.remove()));

/** An API that answers with the address that the site counted the request against. */
const echo = {
  publishableKey: 'sb_publishable_test',
  secretKey: 'sb_secret_test',
  handles: (path) => path.startsWith('/rest/'),
  fetch: async (_request, address) => new Response(address),
};

const from = (remoteAddress) => ({ incoming: { socket: { remoteAddress } } });

test.each(['/', '/config.json', '/missing.js', '/rest/v1/notes', '/rest/v1/redirect'])(
  '%s has the security headers',
  async (path) => {
    const fetch = async ({ url }) =>
      url.endsWith('redirect') ? Response.redirect('http://localhost:3000') : new Response('');
    const { headers } = await (await open({ backend: { ...echo, fetch } })).get(path);

    expect(Object.fromEntries(headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'strict-origin-when-cross-origin',
      'permissions-policy': expect.stringContaining('camera=()'),
    });
    expect(headers.has('strict-transport-security')).toBe(false);
  },
);

test('a site with an https address tells browsers to keep to it', async () => {
  const site = await open({ config: { siteUrl: 'https://example.com' } });
  const { headers } = await site.get('/config.json');
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
});

test.each([
  ['nobody is trusted', [], '127.0.0.1', '192.0.2.1', '127.0.0.1'],
  ['it is not from the proxy', ['10.0.0.1'], '192.0.2.9', '192.0.2.1', '192.0.2.9'],
  ['it is from the proxy', ['10.0.0.1'], '::ffff:10.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['the visitor wrote one too', ['10.0.0.1'], '10.0.0.1', '10.0.0.1, 192.0.2.1', '192.0.2.1'],
  ['there are two proxies', ['10.0.0.0/8'], '10.0.0.1', '192.0.2.1:443, 10.2.0.1', '192.0.2.1'],
  ['they are IPv6', ['fd00::/8'], 'fd00::1', '[2001:db8::1]:443', '2001:db8::1'],
  ['the header is no address', ['10.0.0.1'], '10.0.0.1', '192.0.2.1, unknown', '10.0.0.1'],
])("the visitor's address when %s", async (_name, trustedProxies, peer, forwarded, expected) => {
  const site = await open({ backend: echo, trustedProxies });
  const headers = { 'x-forwarded-for': forwarded };
  const request = new Request('http://localhost:3000/rest/v1/notes', { headers });
  expect(await (await site.fetch(request, from(peer))).text()).toBe(expected);
});

test("behind a proxy, one visitor's reports do not use up another's", async () => {
  const site = await open({ trustedProxies: ['10.0.0.1'] });
  async function report(visitor) {
    const init = { method: 'POST', body: '[]', headers: { 'x-forwarded-for': visitor } };
    const request = new Request('http://localhost:3000/_reports', init);
    return (await site.fetch(request, from('10.0.0.1'))).status;
  }

  while ((await report('192.0.2.1')) === 204);
  expect(await report('192.0.2.2')).toBe(204);
});

test('with the database down the server stays in service, and says so', async () => {
  const site = await open();
  const health = async () => (await site.get('/healthz')).json();
  expect(await health()).toMatchObject({ status: 'ok', database: 'unreachable' });

  site.backend.fetch = async () => Response.json([]);
  expect(await health()).toMatchObject({ status: 'ok', database: 'ok' });
});

test('the health check does not wait for a database or a store that is behind', async () => {
  const site = await open();
  await site.get('/');
  site.backend.fetch = site.store.readLive = () => new Promise(() => {});
  const health = await (await site.get('/healthz')).json();
  expect(health).toEqual({ status: 'ok', database: 'slow', store: 'slow' });
});

test('a server that is reopening its own database says so', async () => {
  const site = await open({ backend: { ...echo, databaseState: () => 'reopening' } });
  const response = await site.get('/healthz');
  expect([response.status, (await response.json()).database]).toEqual([503, 'reopening']);
});

describe('the log', () => {
  let entries, logger;
  beforeEach(() => {
    entries = [];
    logger = createLogger(['p@ss "word"'], (line) => entries.push(JSON.parse(line)));
  });

  test('has a line for a request, without its query or headers', async () => {
    const site = await open({ requestLog: logger });
    await site.get('/config.json?token=private', { authorization: 'Bearer private' });
    await site.get('/healthz');

    expect(entries).toEqual([
      {
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        level: 'info',
        message: 'request',
        method: 'GET',
        path: '/config.json',
        status: 200,
        milliseconds: expect.any(Number),
      },
    ]);
  });

  test.each([
    ['535 p@ss "word" is wrong', '535 [hidden] is wrong'],
    ['postgres://efie:other@db/efie', 'postgres://[hidden]@db/efie'],
    ['GET /verify?token=abc&type=x failed', 'GET /verify?token=[hidden]&type=[hidden] failed'],
    ['Bearer eyJhbGc.eyJzdWI.c2ln', 'Bearer [hidden]'],
    [`sb_secret_abc efie_${'0a'.repeat(32)}`, '[hidden] [hidden]'],
    ['550 <ama+flat@example.com> unknown', '550 <[hidden]> unknown'],
    ['at node_modules/@supabase/lite/index.js:1', 'at node_modules/@supabase/lite/index.js:1'],
  ])('writes %s as %s', (message, written) => {
    logger.log('error', message);
    expect(entries[0].message).toBe(written);
  });

  test("takes a library's errors, without the data that they carry", () => {
    const target = {};
    logger.capture(target);
    const error = Object.assign(new Error('refused'), { detail: 'Failing row contains (Ama)' });
    target.error('Auth error:', error, { name: 'Ama' });

    expect(entries).toMatchObject([{ level: 'error' }]);
    expect(entries[0].message).toMatch(/^Auth error: Error: refused\n/);
    expect(JSON.stringify(entries)).not.toContain('Ama');
  });
});
