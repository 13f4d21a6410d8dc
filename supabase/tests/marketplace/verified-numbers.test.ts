import {
  admin,
  landlord,
  listingPage,
  publish,
  setGateways,
  titlesFound,
  uniquePhone,
  uniqueWord,
  verifyPhone,
} from '../fixtures';

let operator;
const requireNumber = (requires_verified_number) =>
  operator.client.from('marketplace_settings').update({ requires_verified_number }).eq('id', true);
const save = ({ client }, { id }, numbers, more = {}) =>
  client.rpc('save_listing', {
    listing_id: id,
    changes: { contact: { name: 'Ama', ...numbers } },
    ...more,
  });

beforeAll(async () => (operator = await admin()));
beforeEach(() => setGateways());
afterEach(() => requireNumber(false));

test('a listing is marked and found while its own lister has proved every number on it', async () => {
  const [lister, title, phone] = [await landlord(), uniqueWord(), uniquePhone()];
  const listing = await publish(lister, { title });
  async function expectVerified(isVerified) {
    expect((await listingPage(listing.id)).data.hasVerifiedNumber).toBe(isVerified);
    expect(
      (await titlesFound({ search: `"${title}"`, terms: 'verified-number' })).includes(title),
    ).toBe(isVerified);
  }

  await save(lister, listing, { phone });
  await expectVerified(false);
  await verifyPhone(lister, phone);
  await expectVerified(true);
  await save(lister, listing, { phone, whatsapp: uniquePhone() });
  await expectVerified(false);
  await save(lister, listing, {});
  await expectVerified(false);
  await save(lister, listing, { whatsapp: phone });
  await expectVerified(true);
  await verifyPhone(await landlord(), phone);
  await expectVerified(false);
});

test('an admin can require it, for publishing and for changing a published number', async () => {
  const lister = await landlord();
  const [earlier, draft] = [await publish(lister), await publish(lister, { status: 'Draft' })];
  const unproved = { phone: uniquePhone() };
  await save(lister, earlier, unproved);
  await requireNumber(true).throwOnError();

  await expect(publish(lister)).rejects.toThrow(/^Verify your mobile number/);
  expect((await save(lister, earlier, unproved)).error).toBeNull();
  const phone = await verifyPhone(lister);
  expect((await save(lister, draft, unproved, { publish: true })).error.message).toContain(
    `${unproved.phone} is not verified`,
  );
  expect((await save(lister, draft, { phone }, { publish: true })).error).toBeNull();
  expect((await save(lister, draft, { phone, whatsapp: unproved.phone })).error.message).toContain(
    `${unproved.phone} is not verified`,
  );
});

test('an import refuses only the row whose number is not verified', async () => {
  const lister = await landlord();
  const phone = await verifyPhone(lister);
  await requireNumber(true).throwOnError();
  const listings = [phone, uniquePhone(), phone].map((number) => ({
    columns: { title: 'A house', status: 'Available', reference: uniqueWord() },
    contact: { name: 'Ama', phone: number },
  }));
  expect((await lister.client.rpc('import_listings', { listings })).data).toEqual([
    null,
    'unverified',
    null,
  ]);
});

test('it cannot be required while no code can be sent', async () => {
  await setGateways({ sms: 'off' });
  expect((await requireNumber(true)).error.message).toMatch(/ARKESEL_API_KEY/);
  await setGateways();
});
