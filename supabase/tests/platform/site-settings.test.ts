import { confirmedUser, ownerQuery } from '../../testing';
import { join } from '../agency-fixtures';
import { admin, checkViolation, landlord, publish } from '../fixtures';

let set;
beforeAll(async () => {
  const { client } = await admin();
  set = (changes) => client.from('site_settings').update(changes).eq('id', true);
});
afterEach(() =>
  ownerQuery('update public.site_settings set colour = null, lists_by_invitation = false'),
);

test.each([
  { colour: '#ffcc00' },
  { colour: '#777777' },
  { colour: '#000;}*{' },
  { logo_url: 'https://example.com/logo.png' },
])('%j is refused', async (changes) => {
  expect((await set(changes)).error.code).toBe(checkViolation);
});

test('where listing is by invitation, only an invitation makes a lister, and it can end', async () => {
  const owner = await landlord();
  await owner.client.rpc('save_agency', { name: 'The Only Agency' }).throwOnError();
  await set({ lists_by_invitation: true }).throwOnError();
  const hopeful = await confirmedUser({ metadata: { role: 'landlord' } });

  expect((await hopeful.client.rpc('become_lister')).error.message).toMatch(/by invitation/);
  await expect(publish(hopeful)).rejects.toThrow('row-level security');

  await join(owner, hopeful);
  await publish(hopeful);
  await owner.client.rpc('remove_agent', { agent: hopeful.id }).throwOnError();
  await expect(publish(hopeful)).rejects.toThrow('row-level security');
});

test('only an admin adds, replaces or removes the site’s logo', async () => {
  const path = `site/${crypto.randomUUID()}.png`;
  const logos = ({ client }) => client.storage.from('logos');
  const upload = (user, name, bytes) =>
    logos(user).upload(name, bytes, { contentType: 'image/png', upsert: true });
  const keeper = await admin();
  expect((await upload(keeper, path, 'the logo')).error).toBeNull();

  for (const other of [await landlord(), await confirmedUser()]) {
    for (const name of [path, 'site/another.png'])
      expect((await upload(other, name, 'theirs')).error).not.toBeNull();
    await logos(other).remove([path]);
  }
  expect(await (await logos(keeper).download(path)).data.text()).toBe('the logo');
});
