import { anonymousClient, ownerQuery, confirmedUser } from '../../testing';
import {
  admin,
  landlord,
  checkViolation,
  listingPage,
  moderate,
  permissionDenied,
  publish,
  searchPage,
  suspend,
  uniqueWord,
} from '../fixtures';

async function agent(user) {
  const profile = { name: 'An Agent', licence_number: uniqueWord() };
  return (await user.client.from('agents').insert(profile).select().single().throwOnError()).data;
}

const save = async ({ client }, profile) =>
  (await client.rpc('save_agent_profile', { profile }).throwOnError()).data;
const read = async (name, values) =>
  (await anonymousClient().rpc(name, values, { get: true }).throwOnError()).data;
const agentPage = (id) => read('agent_page', { agent: String(id) });
const review = (listing, rating) =>
  ownerQuery(
    `insert into public.reviews (property_id, rating, review_text) values ($1, $2, 'Words')`,
    [listing.id, rating],
  );

test("a lister's agent profile joins their listings, old and new, and no one else's", async () => {
  const [user, other] = await Promise.all([landlord(), landlord()]);
  const earlier = await publish(user);
  const { id } = await agent(user);

  expect((await listingPage(earlier.id)).data.agent).toMatchObject({ id, isVerified: false });
  expect((await publish(user)).agent_id).toBe(id);
  expect((await publish(other)).agent_id).toBeNull();
});

test('someone who is only looking cannot become an agent', async () => {
  await expect(agent(await confirmedUser())).rejects.toMatchObject({ code: permissionDenied });
});

test('an agent cannot set their own rating, sales or badge', async () => {
  const user = await landlord();
  const { id } = await agent(user);
  await save(user, { name: 'An Agent', rating: 5, sold_properties: 99, is_sample: true });
  const badge = await user.client.from('agent_verifications').insert({ agent_id: id });

  expect(badge.error?.code).toBe(permissionDenied);
  expect((await agentPage(id)).data).toMatchObject({
    rating: null,
    sales: 0,
    isVerified: false,
    isSample: false,
  });
});

test('anyone reads an agent and their published contact, and only they change them', async () => {
  const [user, other] = await Promise.all([landlord(), landlord()]);
  const { id } = await agent(user);
  await agent(other);
  await user.client.from('agent_contacts').insert({ agent_id: id, phone: '+233000000001' });

  for (const client of [anonymousClient(), other.client]) {
    await client.from('agents').update({ name: 'Changed' }).eq('id', id);
    await client.from('agent_contacts').update({ phone: '+233000000002' }).eq('agent_id', id);
  }

  const visitor = anonymousClient();
  expect((await visitor.from('agents').select('name').eq('id', id)).data).toEqual([
    { name: 'An Agent' },
  ]);
  expect((await visitor.from('agent_contacts').select('phone').eq('agent_id', id)).data).toEqual([
    { phone: '+233000000001' },
  ]);
});

test.each([
  [{ summary: 'New words' }, true],
  [{ name: 'Another Name' }, false],
  [{ licence_number: 'L-2' }, false],
  [{ licence_number: null }, false],
])('after the change %j, a verified agent keeps the badge: %s', async (change, isKept) => {
  const [user, operator] = await Promise.all([landlord(), admin()]);
  const { id, name, licence_number } = await agent(user);
  const listing = await publish(user);
  const checked = { agent: id, checked_name: name, checked_licence: licence_number };
  await operator.client.rpc('verify_agent', checked).throwOnError();

  await save(user, { name, licence_number, ...change });

  expect((await listingPage(listing.id)).data).toMatchObject({
    hasVerifiedAgent: isKept,
    agent: { isVerified: isKept },
  });
});

test('a profile and its contact are saved together or not at all, and only once', async () => {
  const user = await landlord();
  const id = await save(user, { name: 'Ama', phone: '+233000000001', consultation_fee: 15_000 });
  for (const fault of [{ phone: 'call me' }, { consultation_fee: -1 }, { expertise: [null] }]) {
    await expect(save(user, { name: 'Esi', ...fault })).rejects.toMatchObject({
      code: checkViolation,
    });
  }

  expect(await agentPage(id)).toMatchObject({ title: 'Ama', data: { phone: '+233000000001' } });
  expect((await read('appointment_page', { property: '', agent: id })).data.fee).toBe(15_000);
  expect(await save(user, { name: 'Esi' })).toBe(id);
  expect((await agentPage(id)).data).toMatchObject({
    name: 'Esi',
    phone: null,
    consultationFee: null,
  });
});

test("an agent's figures come from their listings, and their link finds as many as it says", async () => {
  const user = await landlord();
  const { id } = await agent(user);
  const [available, sold, hidden] = await Promise.all(
    ['Available', 'Sold', 'Sold', 'Let', 'Draft'].map((status) => publish(user, { status })),
  );
  await Promise.all([
    moderate(hidden.id, { is_hidden: true }),
    review(available, 5),
    review(sold, 4),
  ]);

  expect((await agentPage(id)).data).toMatchObject({
    rating: 4.5,
    reviewCount: 2,
    sales: 1,
    listingCount: 1,
  });
  expect(await searchPage({ agent: String(id) })).toMatchObject({
    title: 'Properties in Ghana listed by An Agent',
    data: { listings: [{ id: available.id }], filters: { agent: { id, name: 'An Agent' } } },
  });
});

test('a suspended agent leaves the directory, and one who no longer lists gives no contact', async () => {
  const [user, name] = [await landlord(), uniqueWord()];
  const id = await save(user, { name, phone: '+233000000001' });
  await suspend(user);

  expect((await read('agents_page', { search: name })).data.total).toBe(0);
  expect((await agentPage(id)).found).toBe(false);

  await ownerQuery(`update user_roles set role = 'user', suspended_at = null where user_id = $1`, [
    user.id,
  ]);
  expect((await agentPage(id)).data).toMatchObject({ isActive: false, phone: null });
});

test.each(['abc', '0', '999999999', '9'.repeat(30), ''])('there is no agent %j', async (id) => {
  expect(await agentPage(id)).toMatchObject({ found: false, data: null });
});

describe('the directory', () => {
  const [location, skill] = [`Old ${uniqueWord()}`, uniqueWord()];
  const directory = async (values) => (await read('agents_page', { location, ...values })).data;

  beforeAll(async () => {
    const people = [
      ['Yaw', 3, 5],
      ['abena', null],
      ['Ɛfua', 20, 2],
      ['Kofi', 9],
      ['Esi', 1],
      ['Naa', 2],
      ['Dede', 4],
    ];
    for (const [name, experience, rating] of people) {
      const user = await landlord();
      const area = name === 'Esi' ? location.toLowerCase() : location;
      await save(user, {
        name,
        experience,
        operating_areas: [area],
        expertise: name === 'Yaw' ? [skill] : [],
      });
      if (rating) await review(await publish(user), rating);
    }
  });

  test.each([
    [{}, 'Dede Naa Esi Kofi Ɛfua abena'],
    [{ page: 2 }, 'Yaw'],
    [{ page: 2 ** 31 - 1 }, ''],
    [{ sort: 'nonsense', page: -1 }, 'Dede Naa Esi Kofi Ɛfua abena'],
    [{ sort: 'name' }, 'abena Dede Ɛfua Esi Kofi Naa'],
    [{ sort: 'experience' }, 'Ɛfua Kofi Dede Yaw Naa Esi'],
    [{ sort: 'rating' }, 'Yaw Ɛfua Dede Naa Esi Kofi'],
    [{ search: 'EFU' }, 'Ɛfua'],
    [{ search: skill.slice(2).toUpperCase() }, 'Yaw'],
    [{ search: '%' }, ''],
    [{ expertise: skill }, 'Yaw'],
    [{ expertise: skill.slice(2) }, ''],
  ])('case %# finds the right agents in order', async (values, names) => {
    expect((await directory(values)).agents.map(({ name }) => name).join(' ')).toBe(names);
  });

  test('counts every match, and offers the tags of every agent once', async () => {
    const { total, expertise, locations } = await directory({});
    expect(total).toBe(7);
    expect(expertise).toContain(skill);
    expect(locations.filter((each) => each.endsWith(location.slice(3)))).toEqual([location]);
  });
});
