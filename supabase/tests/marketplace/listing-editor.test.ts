import { checkViolation, landlord, listingPage, publish } from '../fixtures';

let owner, other;
beforeAll(async () => {
  [owner, other] = await Promise.all([landlord(), landlord()]);
});

const start = async (fields = {}, draft_key = crypto.randomUUID()) => {
  const call = owner.client.rpc('start_listing', {
    draft_key,
    fields: { title: 'A house', ...fields },
  });
  return (await call.throwOnError()).data;
};
const read = async (listing_id, { client } = owner) =>
  (await client.rpc('editable_listing', { listing_id }).throwOnError()).data;
const save = ({ id, revision }, changes, publish = false, { client } = owner) =>
  client.rpc('save_listing', { listing_id: id, revision, changes, publish });

const contact = { name: 'Ama', phone: '+233244123456', whatsapp: null, email: null };
const position = {
  latitude: 5.645,
  longitude: 0,
  digital_address: 'GT-001-0001',
  publish_exact: false,
};

describe('saving', () => {
  test('a first save that is sent twice makes one private draft', async () => {
    const key = crypto.randomUUID();
    const first = await start({ bedrooms: 2 }, key);
    await save(first, { bedrooms: 3 }).throwOnError();

    expect(first).toMatchObject({ status: 'Draft', isPublic: false, fields: { bedrooms: 2 } });
    expect(await start({ bedrooms: 2 }, key)).toMatchObject({
      id: first.id,
      fields: { bedrooms: 3 },
    });
  });

  test('only the named fields change, and publishing shows them', async () => {
    const videos = [{ url: 'https://example.com/a', title: 'Outside' }];
    const draft = await start({ bedrooms: 2, contact, position, videos });
    const { data } = await save(draft, { price: 77_600_000_000, is_sample: true }, true);

    expect(data.listing).toMatchObject({ status: 'Available', isPublic: true });
    expect(data.listing.fields).toEqual({ ...draft.fields, price: 77_600_000_000 });
    expect((await listingPage(draft.id)).data).toMatchObject({
      contact,
      videos,
      isSample: false,
      position: { isExact: false, digitalAddress: null },
    });

    await save(data.listing, { contact: null, position: null, videos: [] }).throwOnError();
    expect((await listingPage(draft.id)).data).toMatchObject({
      contact: null,
      position: null,
      videos: [],
    });
  });

  test('a save with one bad part changes nothing', async () => {
    const draft = await start({ contact });
    const changes = { price: 5, contact: null, position: { ...position, latitude: 51 } };

    expect((await save(draft, changes, true)).error.code).toBe(checkViolation);
    expect(await read(draft.id)).toEqual(draft);
  });

  test('of two saves from one revision, the second is shown the first', async () => {
    const draft = await start();
    const answers = await Promise.all([save(draft, { price: 1 }), save(draft, { price: 2 })]);
    const [won, lost] = answers.map(({ data }) => data).sort((a, b) => b.isSaved - a.isSaved);

    expect([won.isSaved, lost.isSaved]).toEqual([true, false]);
    expect(lost.listing).toEqual(won.listing);
  });

  test('a direct write to the contact is a conflict, and a change of status is not', async () => {
    const { id } = await publish(owner);
    const opened = await read(id);
    await owner.client.from('properties').update({ status: 'Sold' }).eq('id', id).throwOnError();
    const { data } = await save(opened, { price: 1 }, true);
    expect(data).toMatchObject({ isSaved: true, listing: { status: 'Sold' } });

    await owner.client.from('property_contacts').insert({ property_id: id, name: 'Kofi' });
    expect((await save(data.listing, { contact })).data.isSaved).toBe(false);
  });

  test('another lister can neither open nor save a listing', async () => {
    const opened = await read((await publish(owner)).id);

    expect(await read(opened.id, other)).toBeNull();
    expect((await save(opened, { price: 1 }, false, other)).error.code).toBe('PT404');
  });
});

describe.each([
  ['photo', 'property_photos', 'listing-photos', 40, 5],
  ['panorama', 'property_panoramas', 'listing-panoramas', 12, 10],
])('a %s', (kind, table, bucket, most, megabytes) => {
  const add = (listing_id, name, folder = owner.id, { client } = owner) => {
    const path = `${folder}/${name}.webp`;
    return client.rpc('add_listing_picture', {
      listing_id,
      kind,
      small_path: path,
      large_path: path,
    });
  };
  const stored = async (id) =>
    (await owner.client.from(table).select().eq('property_id', id).order('sort_order')).data;
  const order = async (id) => (await stored(id)).map(({ full_path }) => full_path.at(-6)).join('');

  test('goes last, once, and moves without disturbing one added meanwhile', async () => {
    const { id } = await start();
    for (const name of 'abcb') await add(id, name).throwOnError();
    const [a, , c] = await stored(id);
    await add(id, 'd').throwOnError();
    const move = ({ id: picture_id }, place) =>
      owner.client.rpc('move_listing_picture', { listing_id: id, kind, picture_id, place });

    await move(c, 0).throwOnError();
    expect(await order(id)).toBe('cabd');
    await move(a, 99).throwOnError();
    expect(await order(id)).toBe('cbda');
    await owner.client.from(table).delete().eq('id', c.id);
    expect((await move(c, 1)).error.message).toBe(`That ${kind} has been removed.`);
  });

  test('is refused past the limit, until one is removed', async () => {
    const { id } = await start();
    await Promise.all(Array.from({ length: most }, (_, name) => add(id, name).throwOnError()));

    expect((await add(id, 'z')).error.message).toBe(`A listing holds at most ${most} ${kind}s.`);
    await owner.client.from(table).delete().match({ property_id: id, sort_order: 3 });
    await add(id, 'z').throwOnError();
    expect((await order(id)).at(-1)).toBe('z');
  });

  test("cannot come from another's folder, or go on another's listing", async () => {
    const { id } = await start();

    expect((await add(id, 'a', other.id)).error.code).toBe('PT403');
    expect((await add(id, 'a', other.id, other)).error.code).toBe('PT403');
  });

  test("is kept in a bucket that refuses other types, oversized files and others' folders", async () => {
    const refusal = async (folder, bytes, contentType = 'image/webp') => {
      const files = owner.client.storage.from(bucket);
      const path = `${folder}/1/${crypto.randomUUID()}.webp`;
      return (await files.upload(path, new Uint8Array(bytes), { contentType })).error?.statusCode;
    };

    expect(await refusal(owner.id, 3)).toBeUndefined();
    expect(await refusal(owner.id, 3, 'text/html')).toBe('415');
    expect(await refusal(owner.id, megabytes * 2 ** 20 + 1)).toBe('413');
    expect(await refusal(other.id, 3)).toBe('403');
  });
});
