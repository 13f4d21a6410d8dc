import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { testSite } from '../../../platform/server/src/testing/test-site';
import {
  anonymousClient,
  backendUrl,
  ownerQuery,
  publishableKey,
  secretKey,
  serviceClient,
} from '../../testing';
import { admin, landlord, moderate, permissionDenied, publish } from '../fixtures';

let owner, other, anAdmin, site, asked;

function reachBackend(request) {
  const { pathname, search } = new URL(request.url);
  asked.push(pathname);
  return fetch(new Request(backendUrl + pathname + search, request));
}

beforeAll(async () => {
  [owner, other, anAdmin] = await Promise.all([landlord(), landlord(), admin()]);
  site = await testSite({
    backend: { publishableKey, secretKey, handles: () => false, fetch: reachBackend },
  });
});
beforeEach(() => (asked = []));
afterAll(() => site.folder.remove());

const plain = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } })
    .webp()
    .toBuffer();
const photo = await plain(64, 32);

const addressOf = (file) => `/storage/v1/object/public/${file}`;
const previewOf = (file) => `/link-previews/${file}.jpg`;
const pathOf = (file) => file.slice(file.indexOf('/') + 1);
const bucketOf = (file, client = serviceClient()) => client.storage.from(file.split('/')[0]);
const tokenOf = async ({ client }) => (await client.auth.getSession()).data.session.access_token;
const get = async (address, user?, headers = {}) =>
  site.get(address, {
    ...headers,
    ...(user && { cookie: `efie-pictures=${await tokenOf(user)}` }),
  });
const statuses = (addresses, user?) =>
  Promise.all(addresses.map(async (address) => (await get(address, user)).status));

async function store(file, content = photo) {
  const contentType = file.endsWith('.webm') ? 'video/webm' : 'image/webp';
  const { error } = await bucketOf(file).upload(pathOf(file), content, {
    contentType,
    upsert: true,
  });
  if (error) throw error;
  return file;
}

async function addPhoto(user, property_id, sort_order = 0) {
  const file = await store(`listing-photos/${user.id}/${property_id}/${sort_order}.webp`);
  const row = { property_id, sort_order, card_path: pathOf(file), full_path: pathOf(file) };
  await user.client.from('property_photos').insert(row).throwOnError();
  return file;
}

/** A public listing with every kind and size of file. */
async function picturedListing(user = owner) {
  const { id } = await publish(user);
  const [small, large] = ['small', 'large'].map((size) => `${user.id}/${id}/${size}.webp`);
  const video = `listing-videos/${randomUUID()}.webm`;
  const pictures = ['listing-photos', 'listing-panoramas'].flatMap((bucket) =>
    [small, large].map((path) => `${bucket}/${path}`),
  );
  const files = await Promise.all([...pictures, video].map((file) => store(file)));
  const add = (table, row) =>
    user.client
      .from(table)
      .insert({ property_id: id, sort_order: 0, ...row })
      .throwOnError();
  await add('property_photos', { card_path: small, full_path: large });
  await add('property_panoramas', { name: 'Hall', preview_path: small, full_path: large });
  await add('property_videos', { url: addressOf(video) });
  return { id, files, addresses: files.map(addressOf) };
}

const setStatus = (status) => (id) =>
  ownerQuery('update public.properties set status = $2 where id = $1', [id, status]);

test.each([
  ['a draft', setStatus('Draft')],
  ['withdrawn', setStatus('Withdrawn')],
  ['hidden', (id) => moderate(id, { is_hidden: true })],
  ['held', (id) => moderate(id, { is_held: true })],
])("once a listing is %s, its files are its owner's and the admins' alone", async (_how, hide) => {
  const { id, files, addresses } = await picturedListing();
  const all = (status) => addresses.map(() => status);
  const shown = await get(addresses[0]);
  expect(await statuses(addresses)).toEqual(all(200));
  expect(await statuses([previewOf(files[1])])).toEqual([200]);

  await hide(id);

  expect(await statuses(addresses)).toEqual(all(404));
  expect(await statuses(addresses, other)).toEqual(all(404));
  expect(await statuses(addresses, owner)).toEqual(all(200));
  expect(await statuses(addresses, anAdmin)).toEqual(all(200));
  expect(await statuses([previewOf(files[1])], owner)).toEqual([404]);
  for (const headers of [{ range: 'bytes=0-1' }, { 'if-none-match': shown.headers.get('etag') }]) {
    const refusal = await get(addresses[0], undefined, headers);
    expect([refusal.status, refusal.headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
  expect(Object.fromEntries((await get(addresses[0], owner)).headers)).toMatchObject({
    'cache-control': 'private, no-cache',
    'x-robots-tag': 'none',
  });
});

test("a deleted listing's files, and a removed photo, are no longer served", async () => {
  const { id, addresses } = await picturedListing();
  await owner.client.from('property_photos').delete().eq('property_id', id).throwOnError();
  expect(await statuses(addresses)).toEqual([404, 404, 200, 200, 200]);

  await owner.client.from('properties').delete().eq('id', id).throwOnError();
  expect(await statuses(addresses)).toEqual([404, 404, 404, 404, 404]);
});

test('Storage itself gives a stranger nothing, and signs an address for nobody', async () => {
  const { files } = await picturedListing();
  const portrait = await store(`agent-photos/${owner.id}/1.webp`);

  for (const file of [files[0], files[2], files[4], portrait]) {
    const path = pathOf(file);
    expect((await fetch(backendUrl + addressOf(file))).ok).toBe(false);
    for (const client of [anonymousClient(), other.client]) {
      const bucket = bucketOf(file, client);
      expect((await bucket.download(path)).data).toBeNull();
      expect((await bucket.info(path)).data).toBeNull();
      expect((await bucket.list(owner.id)).data ?? []).toEqual([]);
    }
    for (const client of [anonymousClient(), owner.client]) {
      const bucket = bucketOf(file, client);
      expect((await bucket.createSignedUrl(path, 60)).data).toBeNull();
      expect((await bucket.createSignedUrls([path], 60)).data[0].error).not.toBeNull();
    }
  }
});

test("naming another's private file does not publish it", async () => {
  const { id, files, addresses } = await picturedListing();
  await moderate(id, { is_hidden: true });
  const portrait = addressOf(await store(`agent-photos/${owner.id}/2.webp`));
  const { client } = other;

  for (const image_url of [portrait, addresses[0]]) {
    await client
      .rpc('save_agent_profile', { profile: { name: 'Other', image_url } })
      .throwOnError();
    expect(await statuses([image_url], other)).toEqual([404]);
  }
  const property_id = (await publish(other)).id;
  for (const url of [addresses[4], `https://example.com${addresses[4]}`]) {
    const { error } = await client.from('property_videos').insert({ property_id, url });
    expect(error.code).toBe(permissionDenied);
  }
  for (const name of [`..%2F..%2F${files[0]}`, '%00', '%E0', `%252e%252e/${files[0]}`]) {
    expect(await statuses([addressOf(`profile-images/${other.id}/${name}`)])).toEqual([404]);
  }
});

test('a public file may be indexed, is cached briefly, and cannot run', async () => {
  const { files, addresses } = await picturedListing();
  const response = await site.get(addresses[0], { cookie: 'efie-pictures=a.lapsed.login' });
  const etag = response.headers.get('etag');

  expect(Buffer.from(await response.arrayBuffer())).toEqual(photo);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=300, s-maxage=10',
    'x-robots-tag': 'all',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
  });
  expect((await site.get(addresses[0], { 'if-none-match': etag })).status).toBe(304);

  await store(files[0], Buffer.from('Replaced'));
  expect(await (await site.get(addresses[0], { 'if-none-match': etag })).text()).toBe('Replaced');

  const part = await site.get(addresses[4], { range: 'bytes=0-3' });
  expect([part.status, await part.text()]).toEqual([206, 'RIFF']);
  expect(part.headers.get('content-range')).toBe(`bytes 0-3/${photo.length}`);
});

test("a login that has ended no longer shows its owner's files", async () => {
  const lister = await landlord();
  const address = addressOf(await store(`listing-photos/${lister.id}/loose.webp`));
  const headers = { authorization: `Bearer ${await tokenOf(lister)}` };
  expect((await site.get(address, headers)).status).toBe(200);

  await lister.client.auth.signOut();
  expect((await site.get(address, headers)).status).toBe(404);
});

test('24 photos that have been served before cost one query', async () => {
  const { id } = await publish(owner);
  const added = Array.from({ length: 24 }, (_none, place) => addPhoto(owner, id, place));
  const addresses = (await Promise.all(added)).map(addressOf);
  await statuses(addresses);

  asked = [];
  expect(new Set(await statuses(addresses))).toEqual(new Set([200]));
  expect(asked).toEqual(['/rest/v1/rpc/visible_files']);
});

test('a link preview is drawn once for each version of its photo', async () => {
  const file = await addPhoto(owner, (await publish(owner)).id);
  const downloads = () => asked.filter((path) => path.startsWith('/storage/')).length;

  const [response] = await Promise.all([get(previewOf(file)), get(previewOf(file))]);
  await get(previewOf(file));
  expect(downloads()).toBe(1);
  expect(response.headers.get('content-type')).toBe('image/jpeg');
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ width: 1200 });

  await store(file, Buffer.from('Not a picture'));
  expect([...(await statuses([previewOf(file)])), ...(await statuses([previewOf(file)]))]).toEqual([
    404, 404,
  ]);
  expect(downloads()).toBe(2);
});

test('with the database down a file is unavailable, not missing', async () => {
  const down = await testSite();
  const response = await down.get(addressOf('listing-photos/a/b.webp'));
  down.folder.remove();
  expect([response.status, response.headers.get('cache-control')]).toEqual([503, 'no-store']);
});
