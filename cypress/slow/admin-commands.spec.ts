import { join } from 'node:path';
import { expect, sampleCredentials } from '../support';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

test('the admin commands work on a running site and on a stopped one', async ({
  efie,
  request,
  scratch,
}) => {
  async function admin(command: string[], options = {}) {
    const run = efie({ command: ['admin', ...command], ...options });
    return [await run.exited, run.output().trim()];
  }

  const first = efie();
  const site = siteClient(await first.ready());
  const { email, password, client } = await site.confirmedUser({ role: 'landlord' });
  const real = { title: 'A real house', status: 'Available' };
  await client.from('properties').insert(real).throwOnError();
  const sampleLandlord = await site.supabase();
  await sampleLandlord.auth.signInWithPassword(sampleCredentials('landlord'));
  await sampleLandlord.from('properties').insert(real).throwOnError();
  const covers = client.from('properties').select('image_url').not('image_url', 'is', null);
  const cover = (await covers.limit(1).single().throwOnError()).data.image_url;

  const [status, removal] = await admin(['remove-samples']);
  expect(status).toBe(0);
  expect(removal).toMatch(/properties: 229\n.*Kept landlord@example.com.*has no admin/s);
  expect(await admin(['grant', 'nobody@example.com'])).toEqual([
    1,
    'efie: No account has the address nobody@example.com. Register it on the site first.',
  ]);

  // Killed, so that its note of where it listened is left behind.
  await first.stop('SIGKILL');
  const address = email.toUpperCase();
  expect(await admin(['grant', address])).toEqual([0, `${address} is now an admin.`]);
  expect(await admin(['grant', email], { dataFolder: join(scratch, 'mistyped') })).toEqual([
    1,
    expect.stringContaining('There is no site in'),
  ]);

  const second = efie();
  const url = await second.ready();
  const again = await siteClient(url).supabase();
  expect(second.output()).not.toContain('Sample logins');
  expect((await again.auth.signInWithPassword(sampleCredentials('admin'))).error).not.toBeNull();
  await again.auth.signInWithPassword({ email, password });
  expect((await again.from('properties').select('title, status')).data).toEqual([real, real]);
  expect((await again.from('agents').select()).data).toEqual([]);
  expect((await again.from('admin_actions').select('admin_name')).data).toEqual([
    { admin_name: 'The operator' },
    { admin_name: 'The operator' },
  ]);
  expect((await request.get(url + cover)).status()).toBeGreaterThanOrEqual(400);
  expect(await admin(['remove-samples'])).toEqual([0, expect.stringMatching(/^There are no/)]);
});
