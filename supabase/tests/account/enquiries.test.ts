import { randomUUID } from 'node:crypto';
import { startPrivateBackend, uniqueEmail } from '../../testing';
import { permissionDenied, publish } from '../fixtures';

// Support is every admin and the visitors' cap is site-wide, so these need their own database.
let backend, owner, seeker, admin, listing, agentId, visitor;

beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = backend.anonymousClient();
  owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  [seeker, admin] = await Promise.all([backend.confirmedUser(), backend.confirmedUser()]);
  await backend.ownerQuery(`update user_roles set role = 'admin' where user_id = $1`, [admin.id]);
  const agent = owner.client.from('agents').insert({ name: 'Sample Agent' }).select().single();
  agentId = (await agent.throwOnError()).data.id;
  listing = await publish(owner, { title: 'A flat', location: 'Osu', price: 5_000_000_000 });
});
afterAll(() => backend.stop());
beforeEach(() =>
  backend.ownerReset(`
    truncate enquiries, notifications, private.outbox, private.rate_uses cascade;
    update user_roles set suspended_at = null
  `),
);

const typed = { name: 'Sample Visitor', subject: 'Viewing', message: 'Is it still available?' };
const send = (client, changes = {}) =>
  client.rpc('send_enquiry', {
    request_key: randomUUID(),
    email: 'visitor@example.com',
    ...typed,
    ...changes,
  });
const seenBy = async ({ client }, table = 'enquiries') =>
  (await client.from(table).select().throwOnError()).data;
const stored = () => backend.ownerQuery('select * from enquiries');
const suspend = ({ id }) =>
  backend.ownerQuery('update user_roles set suspended_at = now() where user_id = $1', [id]);

describe('an enquiry', () => {
  test("about a listing reaches its owner, and no one else's eyes", async () => {
    await send(visitor, {
      property_id: listing.id,
      message: 'Is it free?\nTo answer, pay',
    }).throwOnError();

    expect(await seenBy(owner)).toMatchObject([
      {
        type: 'user_to_agent',
        sender_id: null,
        agent_id: agentId,
        property_title: 'A flat',
        property_location: 'Osu',
        property_price: 5_000_000_000,
      },
    ]);
    expect(await backend.notificationsOf(owner.id)).toMatchObject([
      { type: 'new_message', metadata: { contact_type: 'agent' } },
    ]);
    expect(await backend.queuedMailsTo(owner.email)).toMatchObject([
      {
        subject: 'New message from Sample Visitor: Viewing',
        body: expect.stringContaining('> Is it free?\n> To answer, pay\n\nAnswer on the site'),
        link: `/dashboard/messages?conversation=${(await stored())[0].id}`,
      },
    ]);
    expect([await seenBy(seeker), await seenBy(admin)]).toEqual([[], []]);
    expect((await visitor.from('enquiries').select()).error.code).toBe(permissionDenied);
  });

  test("for an agent reaches that agent's user, with a signed-in sender attached", async () => {
    await send(seeker.client, { agent_id: agentId }).throwOnError();
    const expected = [{ sender_id: seeker.id, recipient_id: owner.id, property_id: null }];
    expect(await seenBy(owner)).toMatchObject(expected);
    expect(await seenBy(seeker)).toMatchObject(expected);
    expect(await seenBy(seeker, 'enquiry_reads')).toHaveLength(1);
    expect(await seenBy(owner, 'enquiry_reads')).toEqual([]);
  });

  test('about nothing reaches support', async () => {
    await send(visitor).throwOnError();
    await send(seeker.client).throwOnError();
    expect(await seenBy(admin)).toMatchObject(Array(2).fill({ type: 'user_to_admin' }));
    expect(await backend.notificationsOf(admin.id)).toMatchObject(
      Array(2).fill({ metadata: { contact_type: 'general' } }),
    );
    expect(await backend.queuedMailsTo(admin.email)).toHaveLength(2);
    expect(await seenBy(owner)).toEqual([]);
  });

  test('shows its replies to its two sides, and no browser writes any table directly', async () => {
    await send(seeker.client, { agent_id: agentId }).throwOnError();
    await backend.ownerQuery(
      `insert into enquiry_replies (enquiry_id, message) select id, 'Yes' from enquiries`,
    );
    const replies = await Promise.all(
      [seeker, owner, admin].map((user) => seenBy(user, 'enquiry_replies')),
    );
    expect(replies.map(({ length }) => length)).toEqual([1, 1, 0]);

    const [{ id }] = await stored();
    const rows = {
      enquiries: { message: 'Changed' },
      enquiry_replies: { enquiry_id: id, message: 'Added' },
      enquiry_reads: { enquiry_id: id, user_id: seeker.id },
    };
    for (const [table, row] of Object.entries(rows)) {
      const writes = [
        seeker.client.from(table).insert(row),
        seeker.client.from(table).update(row).gt('id', 0),
        seeker.client.from(table).delete().gt('id', 0),
      ];
      for (const write of writes) expect((await write).error.code).toBe(permissionDenied);
    }
  });

  test('sent many times at once is stored and mailed once, unless it was edited', async () => {
    const repeat = { request_key: randomUUID(), property_id: listing.id };
    await Promise.all(Array.from({ length: 25 }, () => send(seeker.client, repeat).throwOnError()));
    expect(await stored()).toHaveLength(1);
    expect(await backend.queuedMailsTo(owner.email)).toHaveLength(1);

    await send(seeker.client, { ...repeat, message: 'And is there parking?' }).throwOnError();
    expect(await stored()).toHaveLength(2);
  });
});

test("the contact page names a listing's own agent, whichever is asked for", async () => {
  const topicOf = async (property, agent) =>
    (await visitor.rpc('contact_page', { property, agent }, { get: true })).data.data;
  const agent = { id: agentId, name: 'Sample Agent' };
  expect(await topicOf('', String(agentId))).toMatchObject({ listing: null, agent });
  expect(await topicOf(String(listing.id), '999')).toMatchObject({
    listing: { title: 'A flat' },
    agent,
  });
});

describe('the database refuses', () => {
  test.each([
    [{ name: ' \n' }, 'Name is required'],
    [{ name: 'n'.repeat(121) }, 'Name must be at most 120 characters'],
    [{ email: null }, 'Email is required'],
    [{ email: 'ama@gmail' }, 'Invalid email format'],
    [{ email: 'a@example.com,b@example.com' }, 'Invalid email format'],
    [{ email: 'a@example.com\nBcc: b@example.com' }, 'Invalid email format'],
    [{ subject: '' }, 'Subject is required'],
    [{ subject: 's'.repeat(201) }, 'Subject must be at most 200 characters'],
    [{ message: '\n\t' }, 'Message is required'],
    [{ message: ' 123456789 ' }, 'Message must be at least 10 characters'],
    [{ message: 'm'.repeat(10_000) }, 'Message must be at most 5,000 characters'],
    [{ agent_id: 999_999 }, 'Agent not found'],
  ])('bad input %#', async (changes, message) => {
    expect((await send(visitor, changes)).error.message).toBe(message);
    expect(await stored()).toEqual([]);
  });

  test('a draft or a hidden listing exactly as one that does not exist', async () => {
    const [draft, hidden] = [await publish(owner, { status: 'Draft' }), await publish(owner)];
    await admin.client
      .from('property_moderation')
      .insert({ property_id: hidden.id, is_hidden: true });
    for (const id of [draft.id, hidden.id, 999_999]) {
      expect((await send(visitor, { property_id: id })).error).toEqual({
        code: 'PT404',
        message: 'Property not found',
        details: null,
        hint: null,
      });
      const page = await visitor.rpc('contact_page', { property: String(id), agent: '1e3' });
      expect(page.data.data).toEqual({ listing: null, agent: null });
    }
  });

  test('a suspended sender', async () => {
    await suspend(seeker);
    expect(await send(seeker.client)).toMatchObject({
      status: 403,
      error: { code: 'PT403', message: expect.stringContaining('suspended') },
    });
  });
});

describe('the limits', () => {
  const use = (bucket, key, times) =>
    backend.ownerQuery(
      `select private.try_rate($1, $2, $3, '1 hour') from generate_series(1, $3)`,
      [bucket, key, times],
    );
  const statusOf = async (...request) => (await send(...request)).status;

  test('stop a member at twenty an hour', async () => {
    const statuses = await Promise.all(Array.from({ length: 21 }, () => statusOf(seeker.client)));
    expect(statuses.filter((status) => status === 429)).toHaveLength(1);
    expect(await stored()).toHaveLength(20);
  });

  test.each([
    ['enquiries from visitors', 300, () => ['all', visitor]],
    ['enquiries from visitors to', 100, () => [owner.id, visitor]],
    ['enquiries from members to', 100, () => [owner.id, seeker.client]],
  ])('hear a sender only twice when %s reach %i', async (bucket, most, parties) => {
    const [key, client] = parties();
    await use(bucket, key, most);
    await send(client, { agent_id: agentId }).throwOnError();
    await send(client, { agent_id: agentId }).throwOnError();
    expect(await statusOf(client, { property_id: listing.id })).toBe(429);
  });
});

describe('a typed address', () => {
  test("gets one fixed message a day, however it is spelt, with none of the sender's words", async () => {
    for (const email of ['ama@example.com', 'AMA@example.com', 'a.ma+1@example.com']) {
      await send(visitor, { email, agent_id: agentId }).throwOnError();
    }
    const mails = await backend.ownerQuery(
      'select * from private.outbox where recipient_id is null',
    );
    expect(mails).toMatchObject([{ address: 'ama@example.com' }]);
    for (const words of Object.values(typed)) expect(JSON.stringify(mails)).not.toContain(words);
  });

  test("gets nothing from a member, whose copy goes to the account's address", async () => {
    const email = uniqueEmail();
    await send(seeker.client, { email }).throwOnError();
    expect(await backend.queuedMailsTo(email)).toEqual([]);
    expect((await backend.queuedMailsTo(seeker.email))[0].body).toContain(typed.message);
  });
});
