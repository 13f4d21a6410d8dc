import { anonymousClient, signedUpUser } from '../testing';
import { admin, landlord, listingPage, permissionDenied, publish, uniqueWord } from './fixtures';

async function agent(user) {
  const profile = { name: 'An Agent', licence_number: uniqueWord() };
  return (await user.client.from('agents').insert(profile).select().single().throwOnError()).data;
}

test("a lister's agent profile joins their listings, old and new, and no one else's", async () => {
  const [user, other] = await Promise.all([landlord(), landlord()]);
  const earlier = await publish(user);
  const { id } = await agent(user);

  expect((await listingPage(earlier.id)).data.agent).toMatchObject({ id, isVerified: false });
  expect((await publish(user)).agent_id).toBe(id);
  expect((await publish(other)).agent_id).toBeNull();
});

test('someone who is only looking cannot become an agent', async () => {
  await expect(agent(await signedUpUser())).rejects.toMatchObject({ code: permissionDenied });
});

test('an agent cannot set their own rating, sales or badge', async () => {
  const user = await landlord();
  const { id } = await agent(user);

  for (const attempt of [
    user.client.from('agents').update({ rating: 5 }).eq('id', id),
    user.client.from('agents').update({ sold_properties: 99 }).eq('id', id),
    user.client.from('agent_verifications').insert({ agent_id: id }),
  ]) {
    expect((await attempt).error?.code).toBe(permissionDenied);
  }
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
])('after the change %j, a verified agent keeps the badge: %s', async (change, isKept) => {
  const [user, operator] = await Promise.all([landlord(), admin()]);
  const { id, name, licence_number } = await agent(user);
  const listing = await publish(user);
  const checked = { agent: id, checked_name: name, checked_licence: licence_number };
  await operator.client.rpc('verify_agent', checked).throwOnError();

  await user.client.from('agents').update(change).eq('id', id).throwOnError();

  expect((await listingPage(listing.id)).data).toMatchObject({
    hasVerifiedAgent: isKept,
    agent: { isVerified: isKept },
  });
});
