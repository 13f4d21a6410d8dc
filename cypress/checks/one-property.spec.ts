import { randomUUID } from 'node:crypto';
import { renderIllustration } from '../../supabase/sample/illustrations';
import { expect, phone, signIn, test } from '../support';
import { addPhoto } from '../support/add-photo';

test.use(phone);

test('a house that two agents list is found once, with both offers, until one disputes it', async ({
  page,
  site,
}) => {
  const word = `Twin${randomUUID().replace(/[\d-]/g, '')}`;
  const photos = [await renderIllustration('villa', 5), await renderIllustration('kitchen', 5)];
  async function advertise(name, cedis) {
    const lister = await site.confirmedUser({ full_name: name, role: 'landlord' });
    const { client } = lister;
    const columns = {
      title: `${word} house`,
      location: 'Oyarifa',
      bedrooms: 4,
      price: cedis * 100,
    };
    const { data } = await client
      .from('properties')
      .insert({ ...columns, status: 'Available' })
      .select()
      .single()
      .throwOnError();
    await client.from('property_contacts').insert({ property_id: data.id, name }).throwOnError();
    for (const { card } of photos) await addPhoto(lister, data.id, card);
    return { lister, id: data.id };
  }
  const dear = await advertise('Sample Agent One', 950_000);
  await advertise('Sample Agent Two', 900_000);

  const cards = page.getByRole('main').getByRole('article');
  await expect(async () => {
    await page.goto(`/properties?search=${word}`);
    await expect(cards).toHaveText([/2 agents, from GH₵900,000/], { timeout: 500 });
  }).toPass();
  await cards.getByRole('link').click();
  await expect(page.getByRole('row', { name: /^Price/ })).toHaveText('PriceGH₵900,000GH₵950,000');
  await expect(page.getByRole('button', { name: /^Dispute/ })).toBeHidden();
  await page.getByRole('link', { name: 'What homes and land cost in Oyarifa' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('What it costs in Oyarifa');

  await signIn(page, dear.lister, `/properties/${dear.id}`);
  await page.getByRole('button', { name: /^Dispute/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Dispute' }).click();
  await expect(page.getByRole('heading', { name: 'Offers for this property' })).toBeHidden();
  await page.goto(`/properties?search=${word}`);
  await expect(cards).toHaveCount(2);
});
