import {
  anonymousClient,
  createConfirmedUser,
  fetchInOneTick,
  fieldsOf,
  linkIn,
  mailsTo,
  ownerQuery,
  signedUpUser,
  uniqueEmail,
} from '../../testing';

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
  expect((await client.auth.verifyOtp(fieldsOf(link))).error).toBeNull();
  return client;
}

const linkError = async (link) => (await auth().verifyOtp(fieldsOf(link))).error?.code;

/** As the visitor at one network address. */
const askFrom = (peerAddress, route, body) =>
  fetchInOneTick([
    {
      path: `/auth/v1/${route}`,
      peerAddress,
      init: {
        method: 'POST',
        headers: { apikey: anonymousClient().supabaseKey, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      },
    },
  ]);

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
  test('gets one message a minute and three a day from a visitor, all with one link', async () => {
    const email = uniqueEmail();
    await Promise.all([signUp(email), signUp(email)]);
    expect(await subjectsTo(email)).toEqual(['Confirm your Efie account']);

    for (const [visitor, total] of [
      ['192.0.2.1', 4],
      ['192.0.2.2', 7],
      ['192.0.2.3', 10],
      ['192.0.2.4', 10],
    ]) {
      for (let count = 0; count < 4; count++) {
        await passTime(email, '61 seconds');
        const [answer] = await askFrom(visitor, 'resend', { type: 'signup', email });
        expect(answer.status).toBe(200);
      }
      expect(await mailsTo(email)).toHaveLength(total);
    }
    expect(new Set((await mailsTo(email)).map(linkIn)).size).toBe(1);
    await openLink(await newestLink(email));
  });

  test('gets a new link once the last has expired', async () => {
    const email = uniqueEmail();
    await signUp(email);
    await passTime(email, '25 hours');
    expect(await linkError(await newestLink(email))).toBe('otp_expired');

    await auth().resend({ type: 'signup', email });
    await openLink(await newestLink(email));
  });

  test('is one mailbox with its tags, which cannot use up the link of its owner', async () => {
    const email = uniqueEmail();
    const sent = [];
    for (const tag of ['+a', '+b', '+c', '+d', '']) {
      const spelling = email.replace('@', `${tag}@`);
      await askFrom('192.0.2.1', 'signup', { email: spelling, password });
      sent.push((await mailsTo(spelling)).length);
    }
    expect(sent).toEqual([1, 1, 1, 0, 1]);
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

describe('the password given on registering', () => {
  const hasPassword = async (client) => (await client.rpc('profile_settings')).data.hasPassword;
  async function confirmed(data) {
    const email = uniqueEmail();
    await signUp(email, { data });
    return { email, client: await openLink(await newestLink(email)) };
  }

  test("works once the confirmer shows the registering browser's key, and not before", async () => {
    const key = { registration_key: 'the key' };
    const { email, client } = await confirmed(key);
    expect(await refusal(email, password)).toBe('invalid_credentials');

    await client.rpc('keep_registered_password', key);
    expect(await refusal(email, password)).toBeUndefined();
    const { error } = await client.auth.updateUser({ password: 'another password' });
    expect(error.code).toBe('current_password_required');
  });

  test.each([{ registration_key: "a stranger's key" }, {}])(
    'never works for a stranger who registered with %j',
    async (data) => {
      const { email, client } = await confirmed(data);
      await client.rpc('keep_registered_password', { registration_key: "the owner's key" });
      expect(await hasPassword(client)).toBe(false);
      expect(await refusal(email, password)).toBe('invalid_credentials');
    },
  );

  test('does not survive a reset link, which confirms the address too', async () => {
    const email = uniqueEmail();
    await signUp(email);
    await auth().resetPasswordForEmail(email);
    expect(await hasPassword(await openLink(await newestLink(email)))).toBe(false);
  });

  test('needs eight characters, though a shorter one from before still logs in', async () => {
    expect((await signUp(uniqueEmail(), { password: '7 chars' })).error.code).toBe('weak_password');

    const email = uniqueEmail();
    await createConfirmedUser({ email, password: 'sixsix' });
    const client = auth();
    expect((await client.signInWithPassword({ email, password: 'sixsix' })).error).toBeNull();
    const { error } = await client.updateUser({ password: '7 chars', current_password: 'sixsix' });
    expect(error.code).toBe('weak_password');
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

    expect((await subjectsTo(owner.email)).slice(1)).toEqual([
      'You already have an account with Efie',
    ]);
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

  test('sets a password, once', async () => {
    const { email, link, password: former } = await mailedUser();
    await (await openLink(link)).auth.updateUser({ password });
    expect(await refusal(email, password)).toBeUndefined();
    expect(await refusal(email, former)).toBe('invalid_credentials');
    expect(await linkError(link)).toBe('otp_expired');
  });

  test('expires after a day', async () => {
    const { email, link } = await mailedUser();
    await passTime(email, '25 hours');
    expect(await linkError(link)).toBe('otp_expired');
  });

  test('is not spoilt by asking again, and another can always be had once it is used', async () => {
    const { email, link } = await mailedUser();
    for (let count = 0; count < 4; count++) {
      await passTime(email, '61 seconds');
      expect((await auth().resetPasswordForEmail(email)).error).toBeNull();
    }
    await openLink(link);

    await auth().resetPasswordForEmail(email);
    await openLink(await newestLink(email));
  });

  test('is not sent to an unknown address, which gets the same answer', async () => {
    const email = uniqueEmail();
    expect(await auth().resetPasswordForEmail(email)).toEqual({ data: {}, error: null });
    expect(await mailsTo(email)).toEqual([]);
  });
});
