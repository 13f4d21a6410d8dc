import { fieldsOf, linkIn, startPrivateBackend, uniqueEmail } from '../../testing';
import { startMockGoogle } from '../../testing/google/mock-google';
import { fragmentOf, redirectOf } from '../sign-in-fixtures';

const password = 'a long password';
let backend, google;

beforeAll(async () => {
  google = await startMockGoogle();
  backend = await startPrivateBackend({ mockGoogleUrl: google.url });
});
afterAll(async () => {
  await backend.stop();
  google.stop();
});

async function throughGoogle(account, redirectTo = `${backend.url}/google-sign-in?from=/faq`) {
  const client = backend.anonymousClient();
  const { data } = await client.auth.signInWithOAuth({
    provider: 'google',
    options: { redirectTo },
  });
  const consentScreen = await redirectOf(data.url);
  const callback = google.consent(consentScreen.href, account);
  const landing = await redirectOf(callback);
  const { user } = (await client.auth.setSession(fragmentOf(landing))).data;
  return { client, consentScreen, callback, landing, user };
}

async function openNewestLink(email) {
  const { auth } = backend.anonymousClient();
  await auth.verifyOtp(fieldsOf(linkIn((await backend.mailsTo(email)).at(-1))));
  return auth;
}

test('a first password is set only by way of the mailbox', async () => {
  const email = uniqueEmail();
  const { client } = await throughGoogle({ email });
  expect((await client.rpc('profile_settings')).data.hasPassword).toBe(false);
  for (const current_password of [undefined, '', 'a guess']) {
    const { error } = await client.auth.updateUser({ password, current_password });
    expect(error.code).toMatch(/^current_password_/);
  }

  await client.auth.resetPasswordForEmail(email);
  expect((await (await openNewestLink(email)).updateUser({ password })).error).toBeNull();
  expect((await client.auth.signInWithPassword({ email, password })).error).toBeNull();
});

test('a new visitor gets a named account and returns to their page, which Google is not told', async () => {
  const { client, consentScreen, callback, landing } = await throughGoogle({
    email: uniqueEmail(),
    name: 'Sample Visitor',
  });
  expect(consentScreen.href).not.toContain('faq');
  expect(landing.pathname + landing.search).toBe('/google-sign-in?from=/faq');
  expect((await client.rpc('current_account')).data).toMatchObject({
    name: 'Sample Visitor',
    role: 'user',
  });
  expect((await redirectOf(callback)).href).not.toContain('access_token');
});

test('the session never goes to another site', async () => {
  const { landing } = await throughGoogle({ email: uniqueEmail() }, 'https://example.com/');
  expect(landing.origin).toBe(backend.url);
});

test('a confirmed account is joined, and keeps its password and name', async () => {
  const { id, email, password } = await backend.signedUpUser({
    metadata: { full_name: 'Sample Owner' },
  });
  const { client, user } = await throughGoogle({ email, name: 'Another Name' });
  expect(user.id).toBe(id);
  expect((await client.rpc('current_account')).data.name).toBe('Sample Owner');
  expect((await client.auth.signInWithPassword({ email, password })).error).toBeNull();
});

test('whoever registered the address without confirming it is left nothing', async () => {
  const email = uniqueEmail();
  const { auth } = backend.anonymousClient();
  await auth.signUp({ email, password, options: { data: { full_name: 'Someone Else' } } });

  const { client } = await throughGoogle({ email, name: 'Sample Owner' });
  expect((await client.rpc('current_account')).data.name).toBe('Sample Owner');
  expect((await auth.signInWithPassword({ email, password })).error.code).toBe(
    'invalid_credentials',
  );
});

test('an address that Google has not verified gets in neither before its owner registers nor after', async () => {
  const account = { email: uniqueEmail(), email_verified: false };
  const { landing } = await throughGoogle(account);
  expect(fragmentOf(landing).error_code).toBe('provider_email_needs_verification');

  const { data } = await backend.anonymousClient().auth.signUp({ email: account.email, password });
  await openNewestLink(account.email);
  expect((await throughGoogle(account)).user).toBeNull();
  expect(
    await backend.ownerQuery('select from auth.users where id = $1', [data.user.id]),
  ).toHaveLength(1);
});

test("the registration form's choices add to an account and take nothing away", async () => {
  const { client } = await throughGoogle({ email: uniqueEmail() });
  for (const chosen of [true, false]) {
    await client.rpc('apply_sign_up_choices', { lists_property: chosen, wants_newsletter: chosen });
    expect((await client.rpc('current_account')).data.role).toBe('landlord');
    expect((await client.from('profile_details').select('newsletter')).data).toEqual([
      { newsletter: true },
    ]);
  }
});
