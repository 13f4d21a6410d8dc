import { randomUUID } from 'node:crypto';
import { serviceCalls } from '../../../platform/server/src/mail/service-calls';
import { unsubscribeRoutes } from '../../../platform/server/src/mail/unsubscribe-routes';
import {
  anonymousClient,
  backendUrl,
  ownerQuery,
  queuedMailsTo,
  secretKey,
  confirmedUser,
  uniqueEmail,
} from '../../testing';
import { uniqueWord } from '../fixtures';

const visitor = anonymousClient();
const read = async (token) =>
  (await visitor.rpc('mail_subscription', { token }, { get: true }).throwOnError()).data;
const set = (token, subscribed) => visitor.rpc('set_mail_subscription', { token, subscribed });
const send = (user, subject, topic) =>
  ownerQuery(`select private.send_mail($1, $2, 'Body', null, $3)`, [user.id, subject, topic]);
const subjects = async (user) => (await queuedMailsTo(user.email)).map(({ subject }) => subject);

test('a link stops one topic for one user, mail already queued included, until it is undone', async () => {
  const [user, neighbour] = await Promise.all([confirmedUser(), confirmedUser()]);
  const [tips, news] = [uniqueWord(), uniqueWord()];
  await ownerQuery(`insert into private.mail_topics values ($1, 'Tips'), ($2, 'News')`, [
    tips,
    news,
  ]);
  await send(user, 'Queued tip', tips);
  await send(neighbour, 'Queued tip', tips);
  const token = (await queuedMailsTo(user.email))[0].unsubscribe_link.split('=')[1];
  expect(await read(token)).toEqual({ label: 'Tips', isSubscribed: true });

  await set(token, false).throwOnError();
  expect(await read(token)).toEqual({ label: 'Tips', isSubscribed: false });
  await send(user, 'Unwanted tip', tips);
  await send(user, 'News', news);
  await send(user, 'Booking', null);
  await send(neighbour, 'Tip', tips);
  await set(token, true).throwOnError();
  await send(user, 'Wanted tip', tips);

  expect(await subjects(user)).toEqual(['News', 'Booking', 'Wanted tip']);
  expect(await subjects(neighbour)).toEqual(['Queued tip', 'Tip']);
});

test.each(['', 'abc', "' or true --", randomUUID()])(
  'a wrong token finds nothing (%#)',
  async (token) => {
    expect(await read(token)).toBeNull();
  },
);

test('a wrong token changes nothing, and says so', async () => {
  expect((await set(randomUUID(), false)).error.message).toBe('This link is not valid.');
});

describe("a mail program's one click", () => {
  const routes = unsubscribeRoutes(serviceCalls({ supabaseUrl: backendUrl, secretKey, fetch }));
  const oneClick = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const post = async (link, body) => (await routes.request(link, { method: 'POST', body })).status;

  test('stops a topic, which a bare POST does not', async () => {
    const user = await confirmedUser();
    await send(user, 'Cheaper', 'saved-properties');
    const [{ unsubscribe_link: link }] = await queuedMailsTo(user.email);
    const isSubscribed = async () => (await read(link.split('=')[1])).isSubscribed;

    expect([await post(link, undefined), await isSubscribed()]).toEqual([400, true]);
    expect([await post(link, oneClick), await isSubscribed()]).toEqual([200, false]);
  });

  test('stops the newsletter, also as multipart', async () => {
    const [{ token }] = await ownerQuery(
      'insert into private.newsletter_addresses (address, is_subscribed) values ($1, true) returning token',
      [uniqueEmail()],
    );
    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');

    expect(await post(`/newsletter?token=${token}`, form)).toBe(200);
    const { data } = await visitor.rpc('newsletter_subscription', { token });
    expect(data).toEqual({ isSubscribed: false });
  });

  test.each([
    `/unsubscribe?token=${randomUUID()}`,
    '/newsletter?token=%00',
    '/faq?token=1',
    '/faq',
  ])('finds nothing at a wrong link (%#)', async (link) =>
    expect(await post(link, oneClick)).toBe(404),
  );
});
