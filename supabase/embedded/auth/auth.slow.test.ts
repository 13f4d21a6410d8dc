import { fieldsOf, linkIn, uniqueEmail } from '../../testing/connect';
import { startPrivateBackend } from '../../testing/private-backend';

const password = 'a long password';
let backend;

beforeAll(async () => {
  backend = await startPrivateBackend({ migrated: false });
});
afterAll(() => backend.stop());

const auth = () => backend.anonymousClient().auth;

/** Supabase's other form of the mail's link, and where that leads. */
async function follow(mail, others = {}) {
  const { token_hash: token, type } = fieldsOf(linkIn(mail));
  const link = `${backend.url}/auth/v1/verify?${new URLSearchParams({ token, type, ...others })}`;
  return new URL((await fetch(link, { redirect: 'manual' })).headers.get('location'));
}

async function signUp(options) {
  const email = uniqueEmail();
  expect((await auth().signUp({ email, password, options })).error).toBeNull();
  return { email, mail: (await backend.mailsTo(email))[0] };
}

async function confirmedEmail() {
  const email = uniqueEmail();
  await backend.createConfirmedUser({ email, password });
  return email;
}

const signInPath = '/auth/v1/token?grant_type=password';
const apiHeaders = () => ({ apikey: backend.publishableKey, 'content-type': 'application/json' });

async function signInTogether(attempts, peerAddress, { path = signInPath, cookie = '' } = {}) {
  const headers = { ...apiHeaders(), cookie };
  const answers = await backend.fetchInOneTick(
    attempts.map((attempt) => ({
      path,
      peerAddress,
      init: { method: 'POST', headers, body: JSON.stringify(attempt) },
    })),
  );
  return answers.map(({ status }) => status);
}

describe('confirmation', () => {
  test("the mail's link opens a page, whose press learns where to go on to", async () => {
    const redirect_to = `${backend.url}/confirm-email?from=/faq`;
    const { email, mail } = await signUp({ emailRedirectTo: redirect_to });
    expect(linkIn(mail)).toMatch(/\/confirm-email\?token_hash=\w{64}&type=signup$/);

    const body = JSON.stringify(fieldsOf(linkIn(mail)));
    const press = () =>
      fetch(`${backend.url}/auth/v1/verify`, { method: 'POST', headers: apiHeaders(), body });
    expect(await (await press()).json()).toMatchObject({ user: { email }, redirect_to });
    expect(await (await press()).json()).toMatchObject({ code: 403, error_code: 'otp_expired' });
  });

  test('a redirecting link leads back to the page asked for, signed in, and works once', async () => {
    const { email, mail } = await signUp({ emailRedirectTo: `${backend.url}/login?from=/faq` });
    expect(mail.subject).toBe('Confirm your Efie account');
    expect(mail.html).toContain(linkIn(mail).replaceAll('&', '&amp;'));

    const landing = await follow(mail);
    expect(landing.pathname + landing.search).toBe('/login?from=/faq');
    const token = new URLSearchParams(landing.hash.slice(1)).get('access_token');
    expect((await auth().getUser(token)).data.user.email).toBe(email);
    expect((await follow(mail)).hash).toContain('error_code=otp_expired');
  });

  test('only the right password learns that an account awaits it', async () => {
    const { email } = await signUp();
    expect((await auth().signInWithPassword({ email, password })).error.code).toBe(
      'email_not_confirmed',
    );
    expect((await auth().signInWithPassword({ email, password: 'wrong' })).error.code).toBe(
      'invalid_credentials',
    );
  });

  test.each(['https://example.com/', 'http://127.0.0.1:9/', 'javascript:alert(1)'])(
    'never redirects to %s',
    async (elsewhere) => {
      const { mail } = await signUp({ emailRedirectTo: elsewhere });
      expect(mail.text).not.toContain(elsewhere);
      expect((await follow(mail, { redirect_to: elsewhere })).origin).toBe(backend.url);
    },
  );

  test('a user created confirmed signs in and gets no mail', async () => {
    const email = uniqueEmail();
    const id = await backend.createConfirmedUser({
      email,
      password,
      metadata: { full_name: 'Sample' },
    });
    const { data } = await auth().signInWithPassword({ email, password });
    expect(data.user).toMatchObject({ id, user_metadata: { full_name: 'Sample' } });
    expect(await backend.mailsTo(email)).toEqual([]);
    await expect(backend.createConfirmedUser({ email, password })).rejects.toMatchObject({
      code: '23505',
    });
  });
});

test.each([
  ['a magic link', 404, () => auth().signInWithOtp({ email: uniqueEmail() })],
  [
    'a guessed code',
    400,
    () => auth().verifyOtp({ email: uniqueEmail(), token: '1', type: 'signup' }),
  ],
])('%s is not served', async (_name, status, ask) => {
  expect((await ask()).error.status).toBe(status);
});

test('a member who registers again is not told to confirm, in their own browser', async () => {
  const email = await confirmedEmail();
  const logIn = (typed, cookie = '') =>
    fetch(backend.url + signInPath, {
      method: 'POST',
      headers: { ...apiHeaders(), cookie },
      body: JSON.stringify({ email, password: typed }),
    });
  const [cookie] = (await logIn(password)).headers.get('set-cookie').split(';');
  await auth().signUp({ email, password: 'a second password' });

  const refusal = await (await logIn('a second password', cookie)).json();
  expect(refusal.error_code).toBe('invalid_credentials');
});

test('a user cannot take another address', async () => {
  const { client } = await backend.signedUpUser();
  const { error } = await client.auth.updateUser({ email: uniqueEmail() });
  expect(error.message).toBe('The email address cannot be changed');
});

describe('a new password', () => {
  const next = 'another long password';
  const signIn = async (email, password) =>
    (await auth().signInWithPassword({ email, password })).error?.code;
  const change = async ({ client }, current_password) =>
    (await client.auth.updateUser({ password: next, current_password })).error?.code;

  test('needs the current one', async () => {
    const user = await backend.signedUpUser();
    expect(await change(user, undefined)).toBe('current_password_required');
    expect(await change(user, '')).toBe('current_password_required');
    for (const wrong of ['a guess', `${user.password}\0`, true]) {
      expect(await change(user, wrong)).toBe('current_password_invalid');
    }
    expect(await signIn(user.email, next)).toBe('invalid_credentials');

    expect(await change(user, user.password)).toBeUndefined();
    expect(await signIn(user.email, next)).toBeUndefined();
  });

  test('is refused after ten wrong guesses, to that login only', async () => {
    const user = await backend.signedUpUser();
    const answers = await Promise.all(Array.from({ length: 11 }, () => change(user, 'a guess')));
    expect(answers.filter((code) => code === 'current_password_invalid')).toHaveLength(10);
    expect(await change(user, user.password)).toBe('over_request_rate_limit');

    await user.client.auth.signInWithPassword({ email: user.email, password: user.password });
    expect(await change(user, user.password)).toBeUndefined();
  });

  test('is not set by a body that is not plain JSON, or without a login', async () => {
    const { client, email } = await backend.signedUpUser();
    const { access_token } = (await client.auth.getSession()).data.session;
    const put = (token, body) =>
      fetch(`${backend.url}/auth/v1/user`, {
        method: 'PUT',
        headers: { apikey: client.supabaseKey, authorization: `Bearer ${token}` },
        body,
      });
    const body = JSON.stringify({ password: next });

    expect((await put(access_token, `\uFEFF${body}`)).status).toBe(400);
    expect((await put('not-a-token', body)).status).toBe(403);
    expect(await signIn(email, next)).toBe('invalid_credentials');
  });
});

test('Google sign-in is refused until it is configured', async () => {
  const response = await fetch(`${backend.url}/auth/v1/authorize?provider=google`, {
    redirect: 'manual',
  });
  expect(response.status).toBe(400);
});

describe('the sign-in throttle', () => {
  test('stops a guesser after ten wrong passwords, even when they come together', async () => {
    const email = await confirmedEmail();
    const statuses = await signInTogether(
      Array(12).fill({ email: email.toUpperCase(), password: 'wrong' }),
      '192.0.2.1',
    );
    expect(statuses.sort()).toEqual([...Array(10).fill(400), 429, 429]);

    const right = [{ email, password }];
    const path = '/auth/v1/%74oken?grant_type=password';
    expect(await signInTogether(right, '192.0.2.1', { path })).toEqual([429]);
    expect(await signInTogether(right, '192.0.2.2')).toEqual([200]);
  });

  test("stops an account after thirty, but not in its owner's browser", async () => {
    const right = { email: await confirmedEmail(), password };
    const earlier = await fetch(backend.url + signInPath, {
      method: 'POST',
      headers: apiHeaders(),
      body: JSON.stringify(right),
    });
    const [cookie] = earlier.headers.get('set-cookie').split(';');
    for (const address of ['192.0.2.11', '192.0.2.12', '192.0.2.13']) {
      await signInTogether(Array(10).fill({ ...right, password: 'wrong' }), address);
    }

    const madeUp = `efie-browser=${'0'.repeat(64)}`;
    expect(await signInTogether([right], '192.0.2.14', { cookie: madeUp })).toEqual([429]);
    expect(await signInTogether([right], '192.0.2.14', { cookie })).toEqual([200]);
  });

  test('stops an address after fifty, and no other address', async () => {
    const guesses = Array.from({ length: 50 }, () => ({ email: uniqueEmail(), password }));
    expect(await signInTogether(guesses, '192.0.2.3')).not.toContain(429);

    const right = [{ email: await confirmedEmail(), password }];
    expect(await signInTogether(right, '192.0.2.3')).toEqual([429]);
    expect(await signInTogether(right, '192.0.2.4')).toEqual([200]);
  });

  test('never counts successful sign-ins', async () => {
    const attempts = Array(55).fill({ email: await confirmedEmail(), password });
    expect(new Set(await signInTogether(attempts, '192.0.2.5'))).toEqual(new Set([200]));
  });
});
