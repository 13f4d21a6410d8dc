import { randomUUID } from 'node:crypto';
import { anonymousClient, ownerQuery, queuedMailsTo, signedUpUser } from '../testing';
import { uniqueWord } from './fixtures';

const visitor = anonymousClient();
const read = async (token) =>
  (await visitor.rpc('mail_subscription', { token }, { get: true }).throwOnError()).data;
const set = (token, subscribed) => visitor.rpc('set_mail_subscription', { token, subscribed });
const send = (user, subject, topic) =>
  ownerQuery(`select private.send_mail($1, $2, 'Body', null, $3)`, [user.id, subject, topic]);
const subjects = async (user) => (await queuedMailsTo(user.email)).map(({ subject }) => subject);

test('a link stops one topic for one user, mail already queued included, until it is undone', async () => {
  const [user, neighbour] = await Promise.all([signedUpUser(), signedUpUser()]);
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
