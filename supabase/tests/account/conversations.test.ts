import { randomUUID } from 'node:crypto';
import { startPrivateBackend } from '../../testing';
import { publish } from '../fixtures';

// Support is every admin and an announcement is for everyone, so these need their own database.
let backend, seeker, lister, stranger, admin, otherAdmin, visitor, listing;

const member = (full_name, role) => backend.confirmedUser({ metadata: { full_name, role } });

beforeAll(async () => {
  backend = await startPrivateBackend();
  visitor = { client: backend.anonymousClient() };
  [seeker, lister, stranger, admin, otherAdmin] = await Promise.all([
    member('Sample Seeker'),
    member('Private Name', 'landlord'),
    member(undefined, 'landlord'),
    member('Sample Admin'),
    member('Other Admin'),
  ]);
  await backend.ownerQuery(`update user_roles set role = 'admin' where user_id in ($1, $2)`, [
    admin.id,
    otherAdmin.id,
  ]);
  listing = await publish(lister, { title: 'A flat' });
  const contact = { property_id: listing.id, name: 'Sample Lettings', phone: '+233000000001' };
  await lister.client.from('property_contacts').insert(contact).throwOnError();
});
afterAll(() => backend.stop());
beforeEach(() =>
  backend.ownerReset(`
    truncate enquiries, announcements, notifications, private.outbox, private.rate_uses cascade;
    update user_roles set suspended_at = null
  `),
);

const call = async ({ client }, name, values = {}) =>
  (await client.rpc(name, values).throwOnError()).data;
const keyed = (values) => ({ request_key: randomUUID(), ...values });
const reply = ({ client }, conversation_id, message = 'Yes', changes = {}) =>
  client.rpc('send_reply', keyed({ conversation_id, message, ...changes }));
const read = (user, conversation_id, latest?) =>
  call(user, 'read_conversation', { conversation_id, latest });
const listed = async (user, box, filters = {}) =>
  (await call(user, 'list_conversations', { box, ...filters })).items;
const unread = (user) => call(user, 'unread_messages');
const unreadNotifications = async ({ client }) =>
  (await client.from('notifications').select('message, link').is('read_at', null)).data;
const suspend = ({ id }) =>
  backend.ownerQuery('update user_roles set suspended_at = now() where user_id = $1', [id]);
const useUp = (bucket, key, times) =>
  backend.ownerQuery(`select private.try_rate($1, $2, $3, '1 hour') from generate_series(1, $3)`, [
    bucket,
    key,
    times,
  ]);

async function enquire(sender, changes = {}) {
  const typed = { name: 'Typed Name', email: 'typed@example.com', subject: 'Viewing' };
  const about = { property_id: listing.id, message: 'Is it still available?' };
  await call(sender, 'send_enquiry', keyed({ ...typed, ...about, ...changes }));
  return (await backend.ownerQuery('select max(id)::integer as id from enquiries'))[0].id;
}

async function markRead(user, conversation_id) {
  const last_reply_id = (await read(user, conversation_id)).messages.at(-1).replyId;
  await call(user, 'mark_conversation_read', { conversation_id, last_reply_id });
}

describe('a conversation', () => {
  test('goes both ways, and each side is told with a link to it', async () => {
    const id = await enquire(seeker);
    await reply(lister, id, ' It is.\nCome today. ').throwOnError();
    await reply(seeker, id, 'Ok').throwOnError();

    expect((await read(seeker, id)).messages).toMatchObject([
      { author: 'You', isOwnSide: true, text: 'Is it still available?' },
      { author: 'Sample Lettings', isOwnSide: false, text: 'It is.\nCome today.' },
      { author: 'You', isOwnSide: true, text: 'Ok' },
    ]);
    expect(await listed(lister, 'received')).toMatchObject([
      { id, otherName: 'Typed Name', preview: 'Ok', isAwaitingReply: true },
    ]);

    const link = `/dashboard/messages?conversation=${id}`;
    expect((await backend.queuedMailsTo(seeker.email)).at(-1)).toMatchObject({
      subject: 'Sample Lettings replied: Viewing',
      body: expect.stringContaining('> It is.\n> Come today.'),
      topic: 'message_replies',
      link,
    });
    expect(await backend.queuedMailsTo(lister.email)).toMatchObject([{ link }, { link }]);
    expect(await unreadNotifications(lister)).toEqual([
      { message: 'Typed Name replied: Viewing', link },
    ]);
    expect(await backend.queuedMailsTo('typed@example.com')).toEqual([]);
  });

  test("never shows the seeker the name or address of the lister's account", async () => {
    const id = await enquire(seeker, { property_id: (await publish(lister)).id });
    await reply(lister, id).throwOnError();
    const shown = [await read(seeker, id), await backend.queuedMailsTo(seeker.email)];

    expect(shown[0].otherName).toBe('The lister');
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`Private Name|${lister.email}`));
  });

  test('is, to anyone else, one that does not exist', async () => {
    const id = await enquire(seeker);
    for (const [user, conversation_id] of [
      [stranger, id],
      [admin, id],
      [seeker, 999_999],
    ]) {
      const marked = await user.client.rpc('mark_conversation_read', { conversation_id });
      expect(await read(user, conversation_id)).toBeNull();
      expect((await reply(user, conversation_id)).error.message).toBe('Conversation not found');
      expect(marked.error.message).toBe('Conversation not found');
    }
    expect([await listed(stranger, 'personal'), await listed(admin, 'support')]).toEqual([[], []]);
  });

  test('gives its latest messages, in order, and says how many there are', async () => {
    const id = await enquire(seeker);
    for (const words of ['One', 'Two', 'Three']) await reply(lister, id, words).throwOnError();
    expect(await read(seeker, id, 2)).toMatchObject({
      messageCount: 4,
      messages: [{ text: 'Two' }, { text: 'Three' }],
    });
  });

  test('closes when one side is suspended, and can still be read', async () => {
    const id = await enquire(seeker);
    await suspend(lister);
    const marked = await lister.client.rpc('mark_conversation_read', { conversation_id: id });

    expect((await reply(lister, id)).error.message).toMatch(/^Your account is suspended/);
    expect(marked.status).toBe(403);
    expect((await reply(seeker, id)).error.message).toBe('This conversation is closed.');
    expect(await read(lister, id)).toMatchObject({ state: 'suspended', messageCount: 1 });
    expect(await read(seeker, id)).toMatchObject({ state: 'closed' });
  });

  test.each([
    ['a lister', () => [lister, { property_id: listing.id }]],
    ['support', () => [admin, { property_id: null }]],
  ])("leaves %s their replies and notices when its sender's account goes", async (_, parties) => {
    const [[answerer, about], leaver] = [parties(), await member('Sample Leaver')];
    const id = await enquire(leaver, { ...about, name: 'Leaver', subject: 'Leaver asks' });
    await reply(answerer, id, 'My answer').throwOnError();
    await reply(leaver, id, 'Leaver again').throwOnError();
    await backend.ownerQuery('delete from auth.users where id = $1', [leaver.id]);

    const [conversation, notices] = [await read(answerer, id), await unreadNotifications(answerer)];
    expect(conversation).toMatchObject({
      state: 'closed',
      hasOtherLeft: true,
      isAwaitingReply: false,
      messages: [{ author: 'Closed account' }, { author: 'You', text: 'My answer' }],
    });
    expect(notices).toMatchObject([{ link: expect.stringContaining(`conversation=${id}`) }]);
    expect(JSON.stringify([conversation, notices])).not.toMatch(/Leaver|@/);
    expect((await reply(answerer, id)).error.message).toBe('This conversation is closed.');
  });

  test("outlives the lister's account, closed", async () => {
    const leaver = await member('Sample Leaver', 'landlord');
    const id = await enquire(seeker, { property_id: (await publish(leaver)).id });
    await reply(leaver, id).throwOnError();
    await backend.ownerQuery('delete from auth.users where id = $1', [leaver.id]);

    expect(await read(seeker, id)).toMatchObject({
      state: 'closed',
      hasOtherLeft: true,
      listing: { id: null, title: 'A house' },
      messages: [{ isOwnSide: true }, { isOwnSide: false, author: 'The lister' }],
    });
  });
});

describe('a reply', () => {
  test('sent many times at once is stored and mailed once, unless it was edited', async () => {
    const [id, repeat] = [await enquire(seeker), { request_key: randomUUID() }];
    const send = (words) => reply(seeker, id, words, repeat).throwOnError();
    await Promise.all(Array.from({ length: 10 }, () => send('Hello?')));
    expect(await backend.queuedMailsTo(lister.email)).toHaveLength(2);

    await send('Hello!');
    expect((await read(seeker, id)).messageCount).toBe(3);
  });

  test('is 1 to 5,000 characters', async () => {
    const id = await enquire(seeker);
    expect((await reply(lister, id, ' \n')).error.message).toBe('Message cannot be empty');
    expect((await reply(lister, id, 'ɔ'.repeat(5001))).error.message).toBe(
      'Message must be at most 5,000 characters',
    );
    await reply(lister, id, 'ɔ'.repeat(5000)).throwOnError();
  });

  test('is limited to 60 an hour in a conversation, and 200 in all', async () => {
    const [first, second] = [await enquire(seeker), await enquire(seeker)];
    await useUp('replies in conversation', `${seeker.id} ${first}`, 59);
    await useUp('replies from member', seeker.id, 198);

    for (const id of [first, second]) {
      await reply(seeker, id).throwOnError();
      expect((await reply(seeker, id)).status).toBe(429);
    }
  });

  test('to a visitor goes by mail, with none of what the visitor typed', async () => {
    const id = await enquire(visitor);
    await reply(lister, id, 'Come on Friday').throwOnError();
    const mail = (await backend.queuedMailsTo('typed@example.com')).at(-1);

    expect(mail).toMatchObject({
      subject: 'A reply to your message',
      body: expect.stringContaining('Sample Lettings\nProperty: A flat\n\n> Come on Friday'),
      link: `/contact?property=${listing.id}`,
    });
    expect(JSON.stringify(mail)).not.toMatch(/Typed Name|Viewing|still available/);
    expect(await read(lister, id)).toMatchObject({
      isFromVisitor: true,
      senderEmail: 'typed@example.com',
    });
  });

  test('to visitors is limited to five a day for a mailbox, and 100 for a lister', async () => {
    const first = await enquire(visitor);
    const respelt = await enquire(visitor, { email: 'ty.ped+2@example.com' });
    const other = await enquire(visitor, { email: 'other@example.com' });
    await useUp('replies to visitors', lister.id, 94);
    for (let sent = 0; sent < 5; sent++) await reply(lister, first).throwOnError();

    expect((await reply(lister, respelt)).status).toBe(429);
    expect((await read(lister, respelt)).messageCount).toBe(1);
    await reply(lister, other).throwOnError();
    expect((await reply(lister, other)).status).toBe(429);
  });
});

describe('what is new', () => {
  test("is the other side's words, until they are read, along with their notification", async () => {
    const id = await enquire(seeker);
    expect([await unread(seeker), await unread(lister)]).toEqual([
      { sent: 0, received: 0, announcements: 0 },
      { sent: 0, received: 1, announcements: 0 },
    ]);

    await markRead(lister, id);
    await reply(lister, id).throwOnError();
    expect([(await unread(seeker)).sent, (await unread(lister)).received]).toEqual([1, 0]);
    expect((await read(seeker, id)).messages).toMatchObject([{ isNew: false }, { isNew: true }]);
    expect(await unreadNotifications(lister)).toEqual([]);
  });

  test('includes a reply that arrived after the page was drawn', async () => {
    const conversation_id = await enquire(seeker);
    await reply(seeker, conversation_id, 'One more thing').throwOnError();
    await call(lister, 'mark_conversation_read', { conversation_id });

    expect((await read(lister, conversation_id)).messages).toMatchObject([
      { isNew: false },
      { isNew: true },
    ]);
    expect(await unreadNotifications(lister)).toHaveLength(1);
  });

  test('does not come back when an older tab reports less', async () => {
    const conversation_id = await enquire(seeker);
    await reply(seeker, conversation_id).throwOnError();
    await markRead(lister, conversation_id);
    await call(lister, 'mark_conversation_read', { conversation_id });
    expect((await unread(lister)).received).toBe(0);
  });
});

test('a list has ten to a page, latest message first, and can keep to one listing', async () => {
  const other = await publish(lister);
  const oldest = await enquire(seeker, { property_id: other.id });
  for (let sent = 0; sent < 10; sent++) await enquire(visitor);
  const page = (number) => call(lister, 'list_conversations', { box: 'received', page: number });

  expect(await page(99)).toMatchObject({ page: 2, pageCount: 2, items: [{ id: oldest }] });
  await reply(seeker, oldest).throwOnError();
  const { items } = await page(-1);
  expect([items.length, items[0].id]).toEqual([10, oldest]);
  expect(await listed(lister, 'received', { listing_id: other.id })).toHaveLength(1);
  expect(await listed(lister, 'personal', { page_size: 5 })).toHaveLength(5);
});

describe('support', () => {
  const write = (user, values = {}) =>
    call(user, 'message_admin', keyed({ message: 'Hi', ...values }));

  test('is every admin, each with their own unread state, answering as one', async () => {
    const id = await write(seeker);
    await markRead(admin, id);
    await reply(admin, id).throwOnError();

    const answered = { id, subject: 'Message to the admin', isAwaitingReply: false };
    expect(await listed(admin, 'support')).toMatchObject([{ ...answered, isNew: false }]);
    expect(await listed(otherAdmin, 'support')).toMatchObject([{ ...answered, isNew: true }]);
    expect(await listed(admin, 'support', { only_awaiting_reply: true })).toEqual([]);
    expect((await read(seeker, id)).messages[1].author).toBe('Support');
    expect((await read(otherAdmin, id)).messages[1].author).toBe('Sample Admin');
    expect(await listed(lister, 'support')).toEqual([]);

    await reply(seeker, id).throwOnError();
    expect(await listed(admin, 'support', { only_awaiting_reply: true })).toHaveLength(1);
    expect(await unreadNotifications(otherAdmin)).toMatchObject([
      { link: `/admin/support?conversation=${id}` },
    ]);
  });

  test('gets a repeated message once, from "User" when the account has no name', async () => {
    const repeat = { request_key: randomUUID(), subject: 'My listing' };
    expect(await write(stranger, repeat)).toBe(await write(stranger, repeat));
    expect(await listed(admin, 'support')).toMatchObject([
      { otherName: 'User', subject: 'My listing' },
    ]);
  });

  test('refuses an empty message and a suspended sender, whom it can still answer', async () => {
    await expect(write(seeker, { message: ' ' })).rejects.toThrow('Message cannot be empty');
    const id = await write(seeker);
    await suspend(seeker);
    await expect(write(seeker)).rejects.toThrow('Your account is suspended');
    await reply(admin, id).throwOnError();
  });
});

describe('an announcement', () => {
  const announce = (user, values = {}) =>
    call(user, 'publish_announcement', keyed({ title: 'News', message: 'Akwaaba', ...values }));
  const announcements = async (user) => (await call(user, 'list_announcements')).items;

  test('is published once, is new to each user until they read it, and is withdrawn', async () => {
    const repeat = { request_key: randomUUID() };
    await Promise.all([announce(admin, repeat), announce(admin, repeat)]);
    const [{ id: announcement }] = await announcements(seeker);
    await call(seeker, 'mark_announcement_read', { announcement });
    await call(seeker, 'mark_announcement_read', { announcement });

    expect(await announcements(seeker)).toMatchObject([{ title: 'News', isNew: false }]);
    expect(await announcements(admin)).toMatchObject([{ isNew: false }]);
    expect((await unread(lister)).announcements).toBe(1);

    await call(otherAdmin, 'withdraw_announcement', { announcement });
    expect([await announcements(lister), (await unread(lister)).announcements]).toEqual([[], 0]);
  });

  test('is not new to someone who joined over 30 days later', async () => {
    await backend.ownerExecute(`
      insert into announcements (title, message, created_at)
      select days, 'Words', now() - days * interval '1 day' from unnest(array[29, 31]) as days
    `);
    expect(await announcements(seeker)).toMatchObject([{ isNew: true }, { isNew: false }]);
  });

  test('needs a title, a message and an admin who is not suspended', async () => {
    await expect(announce(admin, { title: '\n' })).rejects.toThrow('Title cannot be empty');
    await expect(announce(admin, { title: 't'.repeat(201) })).rejects.toThrow('at most 200');
    await expect(announce(admin, { message: '' })).rejects.toThrow('Message cannot be empty');
    await suspend(admin);
    for (const [user, refusal] of [
      [lister, 'Only an admin'],
      [admin, 'suspended'],
    ]) {
      await expect(announce(user)).rejects.toThrow(refusal);
      const withdrawal = call(user, 'withdraw_announcement', { announcement: 1 });
      await expect(withdrawal).rejects.toThrow(refusal);
    }
  });
});

test('notifications are listed twenty to a page, newest first, to their own user', async () => {
  await backend.ownerQuery(
    `select private.notify($1, 'greeting', serial::text) from generate_series(1, 21) as serial`,
    [seeker.id],
  );
  expect(await call(seeker, 'list_notifications', { page: 2 })).toMatchObject({
    pageCount: 2,
    items: [{ message: '1', isNew: true }],
  });
  expect(await call(admin, 'list_notifications')).toEqual({
    total: 0,
    page: 1,
    pageCount: 1,
    items: [],
  });
});

test('Realtime tells the two sides of a reply, and nobody else', async () => {
  const [id, strangersOwn] = [await enquire(seeker), await enquire(stranger)];
  const listen = ({ client }, awaited) =>
    new Promise((subscribed) => {
      const heard = [];
      const until = new Promise((resolve) => {
        client
          .channel('enquiries')
          .on(
            'postgres_changes',
            { event: 'UPDATE', schema: 'public', table: 'enquiries' },
            (change) => {
              heard.push(change.new.id);
              if (change.new.id === awaited) resolve(heard);
            },
          )
          .subscribe((status) => status === 'SUBSCRIBED' && subscribed({ until }));
      });
    });
  const listeners = [await listen(seeker, id), await listen(stranger, strangersOwn)];

  await reply(lister, id).throwOnError();
  await reply(lister, strangersOwn).throwOnError();
  const heard = await Promise.all(listeners.map(({ until }) => until));
  await Promise.all([seeker, stranger].map(({ client }) => client.removeAllChannels()));

  expect(heard[1]).toEqual([strangersOwn]);
  expect(heard[0][0]).toBe(id);
});
