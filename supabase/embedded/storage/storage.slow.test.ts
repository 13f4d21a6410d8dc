import { startPrivateBackend } from '../../testing/private-backend';

let backend, owner, papers, pictures;

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
      values
        ('pictures', 'pictures', true, 1000, '{image/png,image/svg+xml}'),
        ('papers', 'papers', false, null, null);

      create policy own_folder on storage.objects to authenticated
        using ((storage.foldername(name))[1] = auth.uid()::text);
    `,
  });
  owner = await backend.confirmedUser();
  papers = owner.client.storage.from('papers');
  pictures = owner.client.storage.from('pictures');
});
afterAll(() => backend.stop());

const own = (path) => `${owner.id}/${path}`;
const file = (content, type = 'image/png') => new Blob([content], { type });
const textOf = async (path) => (await papers.download(path)).data?.text();

test('a file is uploaded, replaced, copied, moved and removed', async () => {
  await papers.upload(own('a.txt'), 'first');
  await papers.upload(own('a.txt'), 'second\nline', { upsert: true });
  await papers.copy(own('a.txt'), own('b.txt'));
  await papers.move(own('b.txt'), own('c.txt'));
  await papers.remove([own('a.txt')]);

  const texts = await Promise.all(['a.txt', 'b.txt', 'c.txt'].map((name) => textOf(own(name))));
  expect(texts).toEqual([undefined, undefined, 'second\nline']);
});

test('nobody else can read, list, sign or replace a private file', async () => {
  const path = own('deed.txt');
  await papers.upload(path, 'mine');
  for (const client of [backend.anonymousClient(), (await backend.confirmedUser()).client]) {
    const theirs = client.storage.from('papers');
    expect((await theirs.download(path)).data).toBeNull();
    expect((await theirs.list(owner.id)).data).toEqual([]);
    expect((await theirs.createSignedUrl(path, 60)).data).toBeNull();
    expect((await theirs.upload(path, 'theirs', { upsert: true })).data).toBeNull();
  }
  expect((await fetch(papers.getPublicUrl(path).data.publicUrl)).ok).toBe(false);
  expect(await textOf(path)).toBe('mine');
});

test('a public file cannot run as a page, and is not sent twice', async () => {
  await pictures.upload(own('plan.svg'), file('<svg/>', 'image/svg+xml'));
  const { publicUrl } = pictures.getPublicUrl(own('plan.svg')).data;
  const response = await fetch(publicUrl);

  expect(await response.text()).toBe('<svg/>');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/svg+xml',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
  });
  const headers = { 'if-none-match': response.headers.get('etag') };
  expect((await fetch(publicUrl, { headers })).status).toBe(304);
});

test.each([
  ['the wrong type', () => file('<p>', 'text/html'), '415'],
  ["more than the bucket's limit", () => file('x'.repeat(1001)), '413'],
  ['too much as a stream', () => file('x'.repeat(1001)).stream(), '413'],
  ['far too much', () => new Uint8Array(8_000_000), '413'],
  ['more than any bucket takes', () => new Uint8Array(54_000_000), '413'],
])('uploading %s is refused with a reason', async (_, content, statusCode) => {
  const { error } = await pictures.upload(own('refused.png'), content(), {
    contentType: 'image/png',
  });
  expect(error).toMatchObject({ statusCode });
  expect((await pictures.list(owner.id, { search: 'refused' })).data).toEqual([]);
});

test.each([
  ['bytes=2-4', 206, '234'],
  ['bytes=8-', 206, '89'],
  ['bytes=-3', 206, '789'],
  ['bytes=10-', 416, ''],
])('a player that asks for %s gets just that', async (range, status, text) => {
  await pictures.upload(own('digits.png'), file('0123456789'), { upsert: true });
  const response = await fetch(pictures.getPublicUrl(own('digits.png')).data.publicUrl, {
    headers: { range },
  });
  expect([response.status, await response.text()]).toEqual([status, text]);
});

test('a signed address gives the file to anyone until it expires', async () => {
  const path = own('site plan.txt');
  await papers.upload(path, 'the plan');
  const one = await papers.createSignedUrl(path, 600);
  const many = await papers.createSignedUrls([path, own('missing')], 600);
  const expired = await papers.createSignedUrl(path, -1);

  expect(await (await fetch(one.data.signedUrl)).text()).toBe('the plan');
  expect(await (await fetch(many.data[0].signedUrl)).text()).toBe('the plan');
  expect(many.data[1].signedUrl).toBeNull();
  expect((await fetch(expired.data.signedUrl)).status).toBe(400);
});

test('a signed upload address lets a visitor upload that file', async () => {
  const { data } = await papers.createSignedUploadUrl(own('invited.txt'));
  await backend
    .anonymousClient()
    .storage.from('papers')
    .uploadToSignedUrl(data.path, data.token, 'sent');
  expect(await textOf(own('invited.txt'))).toBe('sent');
});

test("a listing gives one folder's subfolders and files by name", async () => {
  for (const path of ['home/b', 'home/a', 'home/rooms/c', 'home/rooms/d', 'homestead/e']) {
    await papers.upload(own(path), 'x');
  }
  const names = async (options) =>
    (await papers.list(own('home'), options)).data.map(({ name }) => name);

  expect(await names()).toEqual(['rooms', 'a', 'b']);
  expect(await names({ limit: 1, offset: 1 })).toEqual(['a']);
  expect((await papers.list()).data).toMatchObject([{ name: owner.id, id: null }]);
});
