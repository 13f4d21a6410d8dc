import { anonymousClient, ownerQuery } from '../../testing';
import { agencyOfTwo, enquire } from '../agency-fixtures';
import { landlord, placeId, publish } from '../fixtures';

const phone = 'Mozilla/5.0 (Linux; Android 11; CUBOT NOTE 20) Chrome/120.0 Mobile Safari/537.36';
const count = (client, counts, userAgent = phone) =>
  client.rpc('count_interest', counts).setHeader('user-agent', userAgent).throwOnError();
const figuresOf = async ({ client }, filters = {}) =>
  (await client.rpc('performance_page', filters).throwOnError()).data;

test('visitors count once a report, and crawlers and the agency itself do not', async () => {
  const { owner, agent } = await agencyOfTwo();
  const { id } = await publish(agent);
  const all = { shown: [id, id], opened: [id], calls: [id], whatsapps: [id] };
  await count(anonymousClient(), all);
  await count(anonymousClient(), { shown: [id] });
  await count(anonymousClient(), all, 'Mozilla/5.0 (compatible; Googlebot/2.1)');
  await count(agent.client, all);
  await count(owner.client, all);
  await enquire(id);

  const counts = { shown: 2, opened: 1, calls: 1, whatsapps: 1, enquiries: 1, viewings: 0 };
  const figures = await figuresOf(agent);
  expect(figures).toMatchObject({ totals: counts, items: [{ id, counts }], agents: [] });
  expect(figures.steps).toHaveLength(30);
  expect(figures.steps.at(-1).counts).toEqual(counts);
});

test('an owner sees each agent’s figures, with the median time to a first reply', async () => {
  const { owner, agent } = await agencyOfTwo();
  const { id } = await publish(agent);
  for (const minutes of [10, 30, 500]) {
    const lead_id = await enquire(id);
    await agent.client.rpc('update_lead', { lead_id, stage: 'contacted' }).throwOnError();
    await ownerQuery(
      `update private.leads set first_staged_at = created_at + $2 * interval '1 minute'
       from public.enquiries where id = enquiry_id and id = $1`,
      [lead_id, minutes],
    );
  }
  await enquire(id);

  expect((await figuresOf(owner, { agent: agent.id })).agents).toMatchObject([
    { id: agent.id, listings: 1, counts: { enquiries: 4 }, unanswered: 1, replyMinutes: 30 },
  ]);
});

test('a report past the limit is refused', async () => {
  const shown = Array.from({ length: 201 }, (_, index) => index);
  await expect(count(anonymousClient(), { shown })).rejects.toThrow('at most 200');
});

test('a yearly rent is set against the monthly median of its area, once there are enough like it', async () => {
  const [lister, other] = [await landlord(), await landlord()];
  const flat = { listing_type: 'For Rent', bedrooms: 2, place_id: await placeId('nkawkaw') };
  await publish(lister, { ...flat, price: 2_400_000, price_period: 'year' });
  expect((await figuresOf(lister)).items).toMatchObject([{ median: null }]);

  for (let turn = 0; turn < 6; turn++)
    await publish(other, { ...flat, price: 100_000, price_period: 'month' });
  expect((await figuresOf(lister)).items).toMatchObject([
    { isForSale: false, median: { price: 200_000, median: 100_000 } },
  ]);
});
