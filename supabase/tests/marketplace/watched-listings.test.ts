import { notificationsOf, ownerQuery, queuedMailsTo, confirmedUser } from '../../testing';
import { landlord, moderate, publish } from '../fixtures';

let owner, saver;
beforeAll(async () => {
  [owner, saver] = await Promise.all([landlord(), confirmedUser()]);
});

const rent = { listing_type: 'For Rent', price: 200_000, price_period: 'month' };

async function watched(columns = {}, lister = owner) {
  const { id } = await publish(lister, { ...rent, ...columns });
  await saver.client.from('saved_properties').insert({ property_id: id }).throwOnError();
  const listing = () => lister.client.from('properties');
  return {
    id,
    change: (changes) => listing().update(changes).eq('id', id).throwOnError(),
    remove: () => listing().delete().eq('id', id).throwOnError(),
    told: async () =>
      (await notificationsOf(saver.id))
        .filter(({ metadata }) => metadata.property_id === id)
        .map(({ message }) => message),
  };
}

const drop = (now, before) => `“A house” is now GH₵${now}, down from GH₵${before}.`;
const gone = '“A house” has been taken off the market.';

test.each([
  ['a lower price', [{ price: 180_000 }], [drop('1,800 a month', '2,000 a month')]],
  ['a higher price', [{ price: 220_000 }], []],
  ['another edit', [{ description: 'Painted' }, { status: 'Under Offer' }], []],
  ['the same rent by the year', [{ price: 2_400_000, price_period: 'year' }], []],
  [
    'a lower rent by the year',
    [{ price: 2_000_000, price_period: 'year' }],
    [drop('20,000 a year', '2,000 a month')],
  ],
  ['a rental turned sale', [{ listing_type: 'For Sale', price: 1, price_period: null }], []],
  [
    'a lower price after none',
    [{ price: null }, { price: 150_000 }],
    [drop('1,500 a month', '2,000 a month')],
  ],
  ['letting', [{ status: 'Let' }, { status: 'Withdrawn' }], ['“A house” has been let.']],
  ['a sale', [{ status: 'Sold', price: 1 }], ['“A house” has been sold.']],
  ["a draft's edits", [{ status: 'Draft', title: 'Secret' }, { price: 1 }], [gone]],
  [
    'a return at a lower price',
    [{ status: 'Withdrawn' }, { price: 190_000 }, { status: 'Available' }],
    [gone, drop('1,900 a month', '2,000 a month')],
  ],
])('what a saver is told of %s', async (_case, changes, messages) => {
  const listing = await watched();
  for (const change of changes) await listing.change(change);
  expect(await listing.told()).toEqual(messages);
});

test('a listing that is hidden, deleted or gone with its owner has left the market', async () => {
  const leaver = await landlord();
  const listings = [await watched(), await watched(), await watched({}, leaver)];
  await moderate(listings[0].id, { is_hidden: true });
  await listings[0].change({ price: 1 });
  await listings[0].remove();
  await listings[1].remove();
  await ownerQuery('delete from auth.users where id = $1', [leaver.id]);

  for (const listing of listings) expect(await listing.told()).toEqual([gone]);
});

test('a lister cannot flood a saver', async () => {
  const listing = await watched();
  for (const price of [5, 4, 3, 2, 1]) await listing.change({ price });
  expect(await listing.told()).toHaveLength(3);
});

test('a drop is mailed as optional mail, to savers only, and shows on their list', async () => {
  const [watcher, admirer] = await Promise.all([confirmedUser(), confirmedUser()]);
  const { id, change } = await watched({ title: 'Flat\r\nBcc: x' });
  await watcher.client.from('saved_properties').insert({ property_id: id });
  await owner.client.from('saved_properties').insert({ property_id: id });
  await admirer.client.from('favorites').insert({ property_id: id });
  await change({ price: 150_050 });

  expect(await queuedMailsTo(watcher.email)).toEqual([
    {
      subject: 'Price drop: Flat Bcc: x',
      body: '“Flat Bcc: x” is now GH₵1,500.50 a month, down from GH₵2,000 a month.',
      link: `/properties/${id}`,
      topic: 'saved-properties',
      unsubscribe_link: expect.stringContaining('token='),
    },
  ]);
  expect([await notificationsOf(admirer.id), await notificationsOf(owner.id)]).toEqual([[], []]);
  const { data } = await watcher.client.rpc('shortlist_page', { list: 'saved_properties' });
  expect(data).toMatchObject({ listings: [{ id, formerPrice: 'GH₵2,000 a month' }] });
});
