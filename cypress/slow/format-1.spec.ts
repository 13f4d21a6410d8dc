// The archive was written by `efie backup` at commit 3bfdce5, and must never be written again. It
// holds two sample accounts, what they did, and two releases of a sample app.
import { execFileSync } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

const archive = fileURLToPath(new URL('formats/format-1.tar.gz', import.meta.url));

const ways = {
  'a data folder': async (dataFolder) => {
    await mkdir(dataFolder);
    execFileSync('tar', ['--extract', '--file', archive, '--directory', dataFolder]);
  },
  'a backup': async (dataFolder, efie) => {
    expect(await efie({ dataFolder, command: ['restore', archive] }).exited).toBe(0);
  },
};

for (const [name, open] of Object.entries(ways)) {
  test(`${name} of format 1 opens whole`, async ({ efie, scratch, page, request }) => {
    const dataFolder = join(scratch, 'format-1');
    await open(dataFolder, efie);
    const site = siteClient(await efie({ dataFolder, command: ['start', '--no-sample'] }).ready());
    const buyer = await site.supabase();
    const login = { email: 'buyer@example.com', password: 'six-ok' };
    expect((await buyer.auth.signInWithPassword(login)).error).toBeNull();
    const answer = async (call) => (await call.throwOnError()).data;

    const listings = await answer(buyer.from('properties').select().order('id'));
    expect(listings).toMatchObject([
      { title: 'Sample house in Osu', price: 90_000_000, bedrooms: 3 },
      { title: 'Sample flat to let', cash_to_move_in: 3_550_000 },
    ]);
    const photo = await request.get(site.url + listings[0].image_url);
    expect([photo.headers()['content-type'], (await photo.body()).length]).toEqual([
      'image/webp',
      86,
    ]);
    expect(await answer(buyer.rpc('read_conversation', { conversation_id: 1 }))).toMatchObject({
      messages: [{ text: 'Is it still for sale?' }, { text: 'Yes, come and see it.' }],
    });
    expect(await answer(buyer.from('bookings').select())).toMatchObject([
      { status: 'Confirmed', status_note: 'Meet at the gate.' },
    ]);
    expect(await answer(buyer.from('payments').select())).toMatchObject([
      { reference: 'SIM-100001', amount: 500_000, status: 'paid' },
    ]);

    const history = efie({ dataFolder, command: ['release', 'history', 'moving', '--json'] });
    await history.exited;
    expect(JSON.parse(history.output())).toMatchObject([
      { action: 'rollback', release: '1.0.0-first', by: 'operator@example.com' },
      { action: 'promote', release: '1.0.0-second' },
      { action: 'promote', release: '1.0.0-first' },
    ]);

    await page.goto(`${site.url}/properties?search=house+osu`);
    await expect(page.getByRole('link', { name: 'Sample house in Osu' })).toBeVisible();
  });
}
