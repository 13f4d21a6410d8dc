import {
  anonymousClient,
  ownerQuery,
  queuedMailsTo,
  runJob,
  signedUpUser,
  uniqueEmail,
} from '../../testing';
import { uniqueWord } from '../fixtures';

const visitor = anonymousClient();
const request = (email) => visitor.rpc('request_newsletter', { email });
const set = (token, subscribed) =>
  visitor.rpc('set_newsletter_subscription', { token, subscribed }).throwOnError();
const read = async (token) =>
  (await visitor.rpc('newsletter_subscription', { token }).throwOnError()).data;
const issuesTo = async (email) => (await queuedMailsTo(email)).filter(({ topic }) => topic);

async function requestedToken(email) {
  await request(email).throwOnError();
  return (await queuedMailsTo(email)).at(-1).link.split('=')[1];
}

let admin;
const send = (subject = uniqueWord(), body = 'Words') =>
  admin.client.rpc('send_newsletter', { subject, body });

beforeAll(async () => {
  admin = await signedUpUser();
  await ownerQuery(`update public.user_roles set role = 'admin' where user_id = $1`, [admin.id]);
});

test('an address gets issues only between confirming and unsubscribing', async () => {
  const email = uniqueEmail();
  const token = await requestedToken(email);
  await send().throwOnError();
  expect(await issuesTo(email)).toEqual([]);

  await set(token, true);
  await send().throwOnError();
  expect(await issuesTo(email)).toMatchObject([{ unsubscribe_link: `/newsletter?token=${token}` }]);

  await set(token, false);
  await send().throwOnError();
  expect(await issuesTo(email)).toEqual([]);
});

test('a sender has a mailbox asked to confirm once a day, however it is spelt', async () => {
  const email = uniqueEmail();
  const tagged = email.replace('@', '+again@');
  for (const typed of [` ${email.toUpperCase()} `, email, tagged]) {
    await request(typed).throwOnError();
  }
  expect(await queuedMailsTo(email)).toHaveLength(1);
  expect(await queuedMailsTo(tagged)).toEqual([]);
});

test.each(['', 'ama', 'a@example.com, b@example.com', `${'a'.repeat(250)}@example.com`])(
  'a bad address is refused (%#)',
  async (email) => {
    expect((await request(email)).error.message).toBe('Please enter a valid email address.');
  },
);

test('a member’s profile and their link are one choice, which goes with the account', async () => {
  const member = await signedUpUser();
  const details = () => member.client.from('profile_details');
  await details().update({ newsletter: true }).eq('user_id', member.id).throwOnError();
  await send().throwOnError();
  const token = (await issuesTo(member.email))[0].unsubscribe_link.split('=')[1];

  await set(token, false);
  expect((await details().select('newsletter')).data).toEqual([{ newsletter: false }]);
  await set(token, true);
  await details().update({ newsletter: false }).eq('user_id', member.id).throwOnError();
  expect(await read(token)).toEqual({ isSubscribed: false });

  await ownerQuery('delete from auth.users where id = $1', [member.id]);
  expect(await read(token)).toBeNull();
});

describe('a confirmed subscription', () => {
  const register = (email) =>
    anonymousClient().auth.signUp({
      email,
      password: 'A-long-password-1',
      options: { data: { newsletter: false } },
    });
  const confirm = (email) =>
    ownerQuery('update auth.users set email_confirmed_at = now() where email = $1', [email]);
  const comeConfirmed = (email) =>
    ownerQuery(
      'insert into auth.users (id, email, email_confirmed_at) values (gen_random_uuid(), $1, now())',
      [email],
    );

  test.each([
    ['registering with the box unticked', (email) => register(email).then(() => confirm(email))],
    ['an account that starts confirmed', comeConfirmed],
  ])('outlives %s, until the profile ends it', async (_name, join) => {
    const email = uniqueEmail();
    await set(await requestedToken(email), true);
    await join(email);
    await send().throwOnError();
    expect(await issuesTo(email)).toHaveLength(1);

    await ownerQuery('select private.set_newsletter_choice($1, false)', [email]);
    expect(await issuesTo(email)).toEqual([]);
  });
});

test('an issue needs a subject and words, and is sent once', async () => {
  const subject = uniqueWord();
  expect((await send(' ')).error.message).toMatch(/subject/);
  expect((await send(subject, '\n')).error.message).toMatch(/message/);
  await send(subject).throwOnError();
  expect((await send(subject)).error.message).toBe('This newsletter has already been sent.');
});

test('after 30 days only readers are remembered', async () => {
  const tokens = [await requestedToken(uniqueEmail()), await requestedToken(uniqueEmail())];
  await set(tokens[0], true);
  await ownerQuery(
    `update private.newsletter_addresses set changed_at = now() - interval '31 days'
     where token in ($1, $2)`,
    tokens,
  );
  await runJob('private.prune_newsletter_addresses');
  expect(await Promise.all([...tokens, 'abc'].map(read))).toEqual([
    { isSubscribed: true },
    null,
    null,
  ]);
});
