import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, sampleCredentials, samplePassword } from '../support';
import { siteClient, tokenHashIn } from '../support/site-client';
import { test } from './support/test';

test('a site that goes public closes its sample accounts and its inbox', async ({
  efie,
  dataFolder,
  request,
}) => {
  const local = efie();
  const site = siteClient(await local.ready());
  const member = await site.confirmedUser();
  const admin = await site.supabase();
  const { session } = (await admin.auth.signInWithPassword(sampleCredentials('admin'))).data;
  const resetLinks = [];
  for (const { email } of [sampleCredentials('admin'), member]) {
    await admin.auth.resetPasswordForEmail(email);
    resetLinks.push(await site.mailedLink(email));
  }
  await local.stop();

  // The listener stays on loopback, as it does behind a proxy, and the name is never contacted.
  const settings = {
    SITE_URL: 'https://efie.example',
    PORT: new URL(site.url).port,
    EFIE_TRUSTED_PROXIES: '127.0.0.1',
  };
  const withoutMail = efie({ settings });
  expect(await withoutMail.exited).toBe(1);
  expect(withoutMail.output()).toContain('A public site needs SMTP_URL');

  const run = efie({ settings: { ...settings, SMTP_URL: 'off' } });
  await run.ready();
  await expect.poll(run.output).toContain('WARNING: mail cannot be sent');
  expect(run.output()).not.toContain(samplePassword);
  await expect.poll(run.output).toContain('The sample accounts cannot sign in');
  for (const path of ['/_mail', '/_mail.json']) {
    expect((await request.get(site.url + path)).status()).toBe(404);
  }

  const keys = JSON.parse(await readFile(join(dataFolder, 'backend/keys.json'), 'utf8'));
  async function statusOf(grant, data, visitor = '192.0.2.1') {
    const headers = { apikey: keys.publishableKey, 'x-forwarded-for': visitor };
    const url = `http://127.0.0.1:${settings.PORT}/auth/v1/token?grant_type=${grant}`;
    return (await request.post(url, { headers, data })).status();
  }
  expect(await statusOf('password', sampleCredentials('admin'))).toBe(400);
  expect(await statusOf('refresh_token', { refresh_token: session.refresh_token })).toBe(400);
  const [sample, members] = await Promise.all(
    resetLinks.map((link) =>
      request.post(`${site.url}/auth/v1/verify`, {
        headers: { apikey: keys.publishableKey },
        data: { type: 'recovery', token_hash: tokenHashIn(link) },
      }),
    ),
  );
  expect([sample.status(), members.status()]).toEqual([403, 200]);
  const earlierLogin = await request.get(`${site.url}/rest/v1/rpc/current_account`, {
    headers: { apikey: keys.publishableKey, authorization: `Bearer ${session.access_token}` },
  });
  expect(earlierLogin.status()).toBe(401);

  // Wrong passwords count against the visitor, and not against the proxy.
  const { email, password } = member;
  for (let count = 0; count < 10; count++) await statusOf('password', { email, password: 'wrong' });
  expect(await statusOf('password', { email, password })).toBe(429);
  expect(await statusOf('password', { email, password }, '192.0.2.2')).toBe(200);
  expect(await statusOf('password', { email, password: 'x'.repeat(70_000) })).toBe(413);
});
