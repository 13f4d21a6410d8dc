import { randomUUID } from 'node:crypto';
import { serviceClient, confirmedUser } from '../testing';
import { admin, checkViolation, landlord, suspend } from './fixtures';

const { data: buckets } = await serviceClient().storage.listBuckets();

let owner, other, anAdmin;
beforeAll(async () => {
  [owner, other, anAdmin] = await Promise.all([landlord(), landlord(), admin()]);
});

const pathOf = ({ id }) => `${id}/${randomUUID()}.png`;
const upload = (client, bucket, path, contentType = 'image/png', content = new Uint8Array(3)) =>
  client.storage.from(bucket).upload(path, content, { contentType });

test('the buckets are found', () => {
  expect(buckets.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['listing-photos', 'profile-images']),
  );
});

describe.each(buckets.map((bucket) => [bucket.id, bucket]))('the bucket %s', (id, bucket) => {
  const [ownType] = bucket.allowed_mime_types ?? [];
  // No policy binds the service role, so what refuses it is the bucket itself.
  const store = (...file) => upload(serviceClient(), id, pathOf(owner), ...file);

  test('refuses SVG, pages, scripts and unnamed types', async () => {
    for (const type of [
      'image/svg+xml',
      'text/html',
      'application/xhtml+xml',
      'text/javascript',
      'application/octet-stream',
      `${ownType}, text/html`,
    ]) {
      expect([type, (await store(type)).error?.statusCode]).toEqual([type, '415']);
    }
  });

  test('refuses a file one byte over its limit', async () => {
    const { error } = await store(ownType, new Uint8Array(Number(bucket.file_size_limit) + 1));
    expect(error.statusCode).toBe('413');
  });

  test("lets nobody add to, replace or remove from another user's folder", async () => {
    const { path } = (await store(ownType)).data;

    for (const { client } of [other, anAdmin]) {
      const files = client.storage.from(id);
      const replacing = { contentType: ownType, upsert: true };
      expect((await upload(client, id, pathOf(owner), ownType)).error).not.toBeNull();
      expect((await upload(client, id, 'loose.png', ownType)).error).not.toBeNull();
      expect((await files.upload(path, new Uint8Array(9), replacing)).error).not.toBeNull();
      await files.remove([path]);
    }
    expect((await serviceClient().storage.from(id).download(path)).data.size).toBe(3);
  });

  test('serves a page that was uploaded under its own type so that it cannot run', async () => {
    const type = bucket.allowed_mime_types.includes('image/png') ? 'image/png' : ownType;
    const files = serviceClient().storage.from(id);
    const path = `${owner.id}/page.html`;
    await upload(serviceClient(), id, path, type, '<!DOCTYPE html><script>alert(1)</script>');
    const { signedUrl } = (await files.createSignedUrl(path, 60)).data;
    const { publicUrl } = files.getPublicUrl(path).data;

    for (const url of bucket.public ? [publicUrl, signedUrl] : [signedUrl]) {
      expect(Object.fromEntries((await fetch(url)).headers)).toMatchObject({
        'content-type': type,
        'x-content-type-options': 'nosniff',
        'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
      });
    }
  });
});

test.each(['copy', 'move'])(
  "a %s from another bucket is held to the new one's limits",
  async (how) => {
    async function bring(destinationBucket, bytes) {
      const path = pathOf(owner);
      await upload(owner.client, 'listing-photos', path, 'image/png', new Uint8Array(bytes));
      const photos = owner.client.storage.from('listing-photos');
      return (await photos[how](path, path, { destinationBucket })).error;
    }

    expect(await bring('profile-images', 1024 * 1024)).toBeNull();
    expect(await bring('profile-images', 1024 * 1024 + 1)).not.toBeNull();
    expect(await bring('listing-panoramas', 3)).not.toBeNull();
  },
);

describe('profile images', () => {
  const add = (user) => upload(user.client, 'profile-images', pathOf(user));

  test('any member keeps up to ten, until they are suspended', async () => {
    const seeker = await confirmedUser();
    const paths = [];
    while (paths.length < 10) paths.push((await add(seeker)).data.path);
    expect((await add(seeker)).error).not.toBeNull();

    await seeker.client.storage.from('profile-images').remove(paths);
    expect((await add(seeker)).error).toBeNull();

    await suspend(seeker);
    expect((await add(seeker)).error).not.toBeNull();
  });

  test("an avatar is a file in the user's own folder of that bucket", async () => {
    const pointAt = async (file) => {
      const avatar_url = `/storage/v1/object/public/${file}`;
      return (await owner.client.from('profiles').update({ avatar_url }).eq('id', owner.id)).error;
    };

    expect(await pointAt(`profile-images/${owner.id}/1.webp`)).toBeNull();
    for (const file of [
      `profile-images/${other.id}/1.webp`,
      `profile-images/${owner.id}/../${other.id}/1.webp`,
      `listing-photos/${owner.id}/1.webp`,
    ]) {
      expect((await pointAt(file)).code).toBe(checkViolation);
    }
  });
});
