import { randomUUID } from 'node:crypto';
import { startPrivateBackend, uniqueEmail } from '../../testing';
import { publish } from '../fixtures';

// Visitors share their allowances with the whole database.
let backend, listing;
beforeAll(async () => {
  backend = await startPrivateBackend();
  listing = await publish(await backend.confirmedUser({ metadata: { role: 'landlord' } }));
});
beforeEach(() => backend.ownerQuery('truncate private.rate_uses, private.outbox'));
afterAll(() => backend.stop());

async function isHeard(peerAddress, [name, values], claims = {}) {
  const headers = { apikey: backend.publishableKey, 'content-type': 'application/json', ...claims };
  const init = { method: 'POST', headers, body: JSON.stringify(values) };
  const path = `/rest/v1/rpc/${name}`;
  const [{ status }] = await backend.fetchInOneTick([{ path, init, peerAddress }]);
  expect([200, 204, 429]).toContain(status);
  return status !== 429;
}

const enquiry = (email = uniqueEmail()) => [
  'send_enquiry',
  {
    request_key: randomUUID(),
    property_id: listing.id,
    name: 'Sample Visitor',
    email,
    subject: 'Viewing',
    message: 'Is it still available?',
  },
];
const report = () => [
  'send_report',
  { request_key: randomUUID(), listing_id: listing.id, reason: 'scam' },
];
const newsletter = (email = uniqueEmail()) => ['request_newsletter', { email }];

test.each([
  ['enquiries', 25, enquiry],
  ['reports', 5, report],
  ['newsletter requests', 75, newsletter],
])(
  'a flood of %s stops at %i, whoever it claims to be, and others are heard',
  async (_, most, call) => {
    let heard = 0;
    const claim = () => `198.51.100.${heard}`;
    const claims = () => ({ 'x-forwarded-for': claim(), 'cf-connecting-ip': claim() });
    while (heard <= most && (await isHeard(`2001:db8:0:1::${heard}`, call(), claims()))) heard++;

    expect(heard).toBe(most);
    expect(await isHeard('2001:db8:0:2::1', call())).toBe(true);
    expect(await isHeard('192.0.2.1', call())).toBe(true);
    const keys = await backend.ownerQuery('select key from private.rate_uses');
    expect(JSON.stringify(keys)).not.toMatch(/2001:db8|192\.0\.2/);
  },
);

test('a visitor who floods under one e-mail address leaves room on their network', async () => {
  for (let count = 0; count < 20; count++) await isHeard('192.0.2.1', enquiry('a@example.com'));
  expect(await isHeard('192.0.2.1', enquiry('a@example.com'))).toBe(false);
  expect(await isHeard('192.0.2.1', enquiry())).toBe(true);
});

test.each([enquiry, newsletter])("strangers cannot use up an address's mail (%#)", async (call) => {
  for (let count = 1; count <= 7; count++) {
    await isHeard(`198.51.100.${count}`, call(`ama+${count}@example.com`));
  }
  await isHeard('198.51.100.9', call('ama@example.com'));
  await isHeard('192.0.2.1', call('ama@example.com'));

  expect(await backend.queuedMailsTo('ama@example.com')).toHaveLength(2);
  const tagged = await backend.ownerQuery(`select from private.outbox where address like 'ama+%'`);
  expect(tagged).toHaveLength(5);
});

test.each([
  [{ 'cf-connecting-ip': '192.0.2.1', 'x-forwarded-for': '192.0.2.2, 192.0.2.3' }, '192.0.2.1/32'],
  [{ 'x-forwarded-for': '192.0.2.2, ::ffff:192.0.2.3' }, '192.0.2.3/32'],
  [{ 'x-forwarded-for': 'unknown' }, null],
])("behind Supabase's gateway, %j is from %s", async (headers, network) => {
  const rows = await backend.ownerQuery(
    `with request as materialized (select set_config('request.headers', $1, true))
     select private.caller_network()::text as network from request`,
    [JSON.stringify(headers)],
  );
  expect(rows).toEqual([{ network }]);
});
