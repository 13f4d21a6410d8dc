import { expect, test } from '../support';

const title = `</script><script>alert(1)</script> "A" & <b>house</b>`;
const addressesIn = (xml: string) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);

test('a crawler finds the public pages from robots.txt, and a title stays text', async ({
  page,
  request,
  browser,
  site,
}) => {
  const { client } = await site.confirmedUser({ role: 'landlord' });
  const { data } = await client
    .from('properties')
    .insert(['Available', 'Draft'].map((status) => ({ title, status, price: 50_000_000 })))
    .select('id')
    .throwOnError();
  const [listing, draft] = data.map(({ id }) => `/properties/${id}`);

  const read = async (address: string) => (await request.get(address)).text();
  const index = /^Sitemap: (.+)$/m.exec(await read('/robots.txt'))[1];
  const sitemaps = await Promise.all(addressesIn(await read(index)).map(read));
  const paths = sitemaps.flatMap(addressesIn).map((address) => new URL(address).pathname);
  expect(paths).toEqual(expect.arrayContaining(['/', '/mortgage', listing, '/agents/1']));
  for (const path of [draft, '/login', '/offline', '/admin/releases', '/reset-password']) {
    expect(paths).not.toContain(path);
  }
  expect((await request.get(draft)).status()).toBe(404);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  const jsonLd = async () =>
    JSON.parse(await plain.locator('[type="application/ld+json"]').textContent());
  await plain.goto(`${listing}?fbclid=1`);
  const address = new URL(listing, index).href;
  await expect(plain).toHaveTitle(`${title} | Efie`);
  await expect(plain.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(plain.locator('[property="og:title"]')).toHaveAttribute('content', title);
  await expect(plain.locator('[rel=canonical]')).toHaveAttribute('href', address);
  expect(await jsonLd()).toMatchObject({ '@type': 'RealEstateListing', name: title, url: address });

  await plain.goto('/properties/1');
  const picture = await plain.locator('[property="og:image"]').getAttribute('content');
  expect((await request.get(picture)).headers()['content-type']).toBe('image/jpeg');
  await expect(await request.get((await jsonLd()).image[0])).toBeOK();
  await expect(plain.locator('[name=description]')).toHaveAttribute('content', /^For .* in /);
  await plain.close();

  await page.goto(listing);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await client.from('properties').update({ status: 'Withdrawn' }).eq('id', data[0].id);
});
