import {
  anonymousClient,
  linkIn,
  mailsTo,
  ownerQuery,
  signedUpUser,
  uniqueEmail,
} from '../testing';
import { fragmentOf, redirectOf } from './sign-in-fixtures';

const password = 'a long password';
const auth = () => anonymousClient().auth;
const signUp = (email, { data, ...others } = {}) =>
  auth().signUp({ email, password, ...others, options: { data } });
const refusal = async (email, typed) =>
  (await auth().signInWithPassword({ email, password: typed })).error?.code;
const subjectsTo = async (email) => (await mailsTo(email)).map(({ subject }) => subject);
const newestLink = async (email) => linkIn((await mailsTo(email)).at(-1));

async function openLink(link) {
  const client = anonymousClient();
  const { error } = await client.auth.setSession(fragmentOf(await redirectOf(link)));
  expect(error).toBeNull();
  return client;
}

const passTime = (email, interval) =>
  ownerQuery(
    `with account as (
       update auth.users
       set confirmation_sent_at = confirmation_sent_at - $2::interval,
           recovery_sent_at = recovery_sent_at - $2::interval
       where email = $1
       returning id
     )
     update embedded.account_mail set sent_at = sent_at - $2::interval
     where user_id = (select id from account)`,
    [email, interval],
  );

describe('an unconfirmed address', () => {
  test('gets one message a day however it is asked for, and that link keeps working', async () => {
    const email = uniqueEmail();
    await Promise.all([signUp(email), signUp(email)]);
    await passTime(email, '23 hours');
    const answers = await Promise.all([
      signUp(email),
      auth().resend({ type: 'signup', email }),
      auth().resetPasswordForEmail(email),
    ]);
    expect(answers.map(({ error }) => error)).toEqual([null, null, null]);
    expect(await subjectsTo(email)).toEqual(['Confirm your Efie account']);

    await openLink(await newestLink(email));
    expect(await refusal(email, password)).toBeUndefined();
  });

  test('gets a new link once the last has expired', async () => {
    const email = uniqueEmail();
    await signUp(email);
    await passTime(email, '25 hours');
    expect(fragmentOf(await redirectOf(await newestLink(email))).error_code).toBe('otp_expired');

    await auth().resend({ type: 'signup', email });
    await openLink(await newestLink(email));
  });

  test('counts as one mailbox with its tags and dots', async () => {
    const email = uniqueEmail();
    await signUp(email);
    for (const spelling of [email.replace('@', '+tag@'), email.replace('user', 'us.er')]) {
      await signUp(spelling);
      expect(await mailsTo(spelling)).toEqual([]);
    }
  });

  test("gets none of the registrant's words", async () => {
    const email = uniqueEmail();
    const emailRedirectTo = `${anonymousClient().supabaseUrl}/prize`;
    await auth().signUp({
      email,
      password,
      options: { emailRedirectTo, data: { full_name: 'prize' } },
    });
    expect(await mailsTo(email)).toHaveLength(1);
    expect(JSON.stringify(await mailsTo(email))).not.toContain('prize');
    expect((await signUp(`"prize"<${email}>`)).error.code).toBe('validation_failed');
  });
});

describe('registering again', () => {
  test('is answered as the first time is, and so is the login that follows', async () => {
    const [fresh, unconfirmed, taken] = [uniqueEmail(), uniqueEmail(), await signedUpUser()];
    await signUp(unconfirmed, { password: 'an earlier password' });

    const shapes = new Set();
    for (const email of [fresh, unconfirmed, taken.email]) {
      const { data, error } = await signUp(email);
      shapes.add(JSON.stringify([error, data.session, Object.keys(data.user)]));
      expect(data.user.id).not.toBe(taken.id);
      expect(await refusal(email, password)).toBe('email_not_confirmed');
      expect(await refusal(email, 'a guess')).toBe('invalid_credentials');
      expect((await signUp(email, { password: 'short' })).error.code).toBe('weak_password');
    }
    expect(shapes.size).toBe(1);
  });

  test('changes nothing of a confirmed account, and tells its owner once', async () => {
    const owner = await signedUpUser({ metadata: { full_name: 'Sample Owner' } });
    await signUp(owner.email, { data: { full_name: 'Someone Else', role: 'landlord' } });
    await signUp(owner.email);

    expect((await subjectsTo(owner.email)).slice(1)).toEqual(['You already have an Efie account']);
    expect(await newestLink(owner.email)).toMatch(/\/forgot-password$/);
    expect(await refusal(owner.email, owner.password)).toBeUndefined();
    const { data } = await owner.client.rpc('current_account');
    expect(data).toMatchObject({ name: 'Sample Owner', role: 'user' });
  });

  test('before confirming takes the new details, and neither of two passwords', async () => {
    const email = uniqueEmail();
    await signUp(email, { password: 'an earlier password', data: { full_name: 'Sample First' } });
    await signUp(email, { data: { full_name: 'Sample Second', role: 'landlord' } });
    const client = await openLink(await newestLink(email));

    const { data } = await client.rpc('current_account');
    expect(data).toMatchObject({ name: 'Sample Second', role: 'landlord' });
    expect((await client.rpc('profile_settings')).data.hasPassword).toBe(false);
    expect(await refusal(email, 'an earlier password')).toBe('invalid_credentials');
    expect(await refusal(email, password)).toBe('invalid_credentials');

    // Only the first password is set without the current one.
    expect((await client.auth.updateUser({ password })).error).toBeNull();
    const again = await client.auth.updateUser({ password: 'yet another password' });
    expect(again.error.code).toBe('current_password_required');
  });
});

describe('a reset link', () => {
  async function mailedUser() {
    const user = await signedUpUser();
    await auth().resetPasswordForEmail(user.email);
    return { ...user, link: await newestLink(user.email) };
  }
  const linkError = async (link) => fragmentOf(await redirectOf(link)).error_code;

  test('sets a password, once', async () => {
    const { email, link, password: former } = await mailedUser();
    await (await openLink(link)).auth.updateUser({ password });
    expect(await refusal(email, password)).toBeUndefined();
    expect(await refusal(email, former)).toBe('invalid_credentials');
    expect(await linkError(link)).toBe('otp_expired');
  });

  test('expires after a day, on the reset page', async () => {
    const { email, link } = await mailedUser();
    await passTime(email, '25 hours');
    const landing = await redirectOf(link);
    expect(landing.pathname).toBe('/reset-password');
    expect(fragmentOf(landing).error_code).toBe('otp_expired');
  });

  test('is sent once a minute, and replaces the last', async () => {
    const { email, link } = await mailedUser();
    expect((await auth().resetPasswordForEmail(email)).error).toBeNull();
    expect(await newestLink(email)).toBe(link);

    await passTime(email, '61 seconds');
    await auth().resetPasswordForEmail(email);
    expect(await linkError(link)).toBe('otp_expired');
    await openLink(await newestLink(email));
  });

  test('is not sent to an unknown address, which gets the same answer', async () => {
    const email = uniqueEmail();
    expect(await auth().resetPasswordForEmail(email)).toEqual({ data: {}, error: null });
    expect(await mailsTo(email)).toEqual([]);
  });
});
