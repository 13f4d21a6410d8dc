import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, test, uniqueEmail, type Site } from '../support';

const field = (page: Page, name: string) => page.getByRole('main').getByRole('textbox', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const sendButton = (page: Page) => page.getByRole('button', { name: 'Send Message' });

/** Let already, so that it joins no other check's search results. */
async function ownListing(site: Site) {
  const owner = await site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' });
  const columns = { title: 'Ɔdɔ <b>Court</b>', status: 'Let', listing_type: 'For Rent' };
  const insert = owner.client.from('properties').insert(columns).select('id').single();
  return { owner, id: (await insert.throwOnError()).data.id };
}

test.use(phone);

test('an enquiry whose answer is lost is retried, and reaches the owner once', async ({
  page,
  site,
  expectProblem,
}) => {
  const { owner, id } = await ownListing(site);
  const email = uniqueEmail();
  await page.goto(`/contact?property=${id}`);
  await expect(heading(page)).toHaveText('Contact Property Agent');
  await field(page, 'Name').fill('Ɛsi Sample');
  await field(page, 'Email').fill(email);

  expectProblem(/ERR_FAILED.*send_enquiry/);
  await routeOnce(page, '**/rpc/send_enquiry', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await sendButton(page).click();
  await expect(page.getByText('Failed to send message. Please try again.')).toBeVisible();
  const stored = async () => (await owner.client.from('enquiries').select('email')).data;
  expect(await stored()).toEqual([{ email }]);

  await page.reload();
  await expect(field(page, 'Email')).toHaveValue(email);
  await sendButton(page).dblclick();
  await expect(heading(page)).toHaveText('Your message has been sent successfully!');
  const details = page.getByRole('main').getByRole('definition');
  await expect(details).toHaveText(['The lister', 'Ɔdɔ <b>Court</b>', email]);

  expect(await stored()).toEqual([{ email }]);
  const subjectsTo = async (address: string) =>
    (await site.mailsTo(address)).map(({ subject }) => subject);
  await expect
    .poll(() => subjectsTo(owner.email))
    .toContain('New message from Ɛsi Sample: Inquiry about Ɔdɔ <b>Court</b>');
  await expect.poll(() => subjectsTo(email)).toEqual(['Your message has been sent']);

  await page.goto(`/contact?property=${id}`);
  await expect(field(page, 'Email')).toHaveValue('');
});
