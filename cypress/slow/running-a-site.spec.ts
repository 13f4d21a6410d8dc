import { Hono } from 'hono';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startPaystack } from '../../platform/server/src/testing/paystack-stand-in';
import { serveStandIn } from '../../platform/server/src/testing/serve-stand-in';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

const outcome = async (run) => [await run.exited, run.output()];

test('a running site is examined, has a crash traced, and is backed up under writes', async ({
  efie,
  dataFolder,
  scratch,
}) => {
  const site = siteClient(await efie().ready());

  await test.step('the doctor', async () => {
    const paystack = await startPaystack();
    const arkesel = await serveStandIn(
      new Hono().get('/api/v2/clients/balance-details', (context) =>
        context.json({ status: 'success', data: { sms_balance: 0 } }),
      ),
    );
    const examine = (settings) => outcome(efie({ command: ['doctor'], settings }));
    const keys = { PAYSTACK_URL: paystack.url, PAYSTACK_SECRET_KEY: paystack.secretKey };
    expect(await examine({ SITE_URL: site.url, ...keys })).toEqual([
      0,
      expect.stringMatching(/^(ok .*\n){11}$/),
    ]);

    const [code, output] = await examine({
      ...keys,
      PAYSTACK_SECRET_KEY: 'sk_wrong',
      ARKESEL_URL: arkesel.url,
      ARKESEL_API_KEY: 'a-key',
      SMTP_URL: 'off',
      SITE_URL: arkesel.url,
    });
    expect([code, output.match(/(?<=^FAIL {2})[^:]+/gm)]).toEqual([
      1,
      ['Mail', 'SMS', 'Payments', 'Public address'],
    ]);
    paystack.close();
    arkesel.close();
  });

  await test.step('a crash', async () => {
    const { app, release, files } = (await site.registry()).remotes.find(
      ({ app }) => app === 'mortgage',
    );
    const file = Object.keys(files).find((name) => name.includes('receipt-page'));
    const address = `${site.url}/releases/${app}/${release}/${file}`;
    const lines = (await (await fetch(address)).text()).split('window.print()')[0].split('\n');
    const position = `${lines.length}:${lines.at(-1).length + 1}`;
    const body = JSON.stringify([
      { app, release, kind: 'crashed', name: 'TypeError', file, position },
    ]);
    await fetch(`${site.url}/_reports`, { method: 'POST', body });

    const health = async () => {
      const [, output] = await outcome(efie({ command: ['release', 'list', app, '--json'] }));
      return JSON.parse(output).apps[0].releases.find((each) => each.release === release).health;
    };
    const source = expect.stringMatching(
      /^ReceiptPage \(\.\/src\/features\/payment\/receipt-page\.tsx:\d\d:\d+\)$/,
    );
    await expect.poll(health).toMatchObject({ errors: 1, faults: [{ source }] });
    expect((await fetch(`${address}.map`)).status).toBe(404);
  });

  await test.step('a backup', async () => {
    const { id, client, ...credentials } = await site.confirmedUser({ role: 'landlord' });
    let [written, isOver] = [0, false];
    async function write() {
      const path = `${id}/${written}.webp`;
      const photos = client.storage.from('listing-photos');
      expect((await photos.upload(path, path, { contentType: 'image/webp' })).error).toBeNull();
      await client.from('properties').insert({ title: path }).throwOnError();
      written++;
    }
    await write();
    const writing = (async () => {
      while (!isOver) await write();
    })();
    const [archive, restored] = [join(scratch, 'efie.tar.gz'), join(scratch, 'restored')];
    await writeFile(join(dataFolder, 'notes.txt'), 'An operator’s own file');
    const backup = await outcome(efie({ command: ['backup', archive] }));
    isOver = true;
    await writing;
    expect(backup).toEqual([0, expect.stringContaining('Backed up')]);
    expect(await readdir(join(dataFolder, 'backend/.snapshots'))).toEqual([]);

    await efie({ dataFolder: restored, command: ['restore', archive] }).exited;
    expect(await readdir(restored)).toContain('notes.txt');
    const after = await siteClient(await efie({ dataFolder: restored }).ready()).supabase();
    await after.auth.signInWithPassword(credentials);
    const { data: rows } = await after
      .from('properties')
      .select('title')
      .eq('owner_id', id)
      .order('id');
    expect(rows.length).toBeGreaterThan(0);
    for (const [index, { title }] of rows.entries()) {
      const { data: photo } = await after.storage.from('listing-photos').download(title);
      expect([title, await photo.text()]).toEqual(Array(2).fill(`${id}/${index}.webp`));
    }
  });
});
