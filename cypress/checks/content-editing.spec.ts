import { randomUUID } from 'node:crypto';
import { expect, signIn, test, uniqueEmail } from '../support';

test('a visitor confirms the newsletter, gets an issue and leaves', async ({
  page,
  otherPage: admin,
  site,
  expectProblem,
}) => {
  expectProblem(/status of 400/);
  const email = uniqueEmail();
  await page.goto('/faq');
  const field = page.getByRole('textbox', { name: 'Get our newsletter' });
  await field.fill('ama');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription('Please enter a valid email address.');
  await field.fill(email);
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription(/Check your inbox/);

  const link = await site.mailedLink(email);
  await page.goto(link);
  await page.getByRole('button', { name: 'Confirm subscription' }).click();
  await expect(page.getByRole('heading', { name: 'You are subscribed' })).toBeVisible();

  await signIn(admin, 'admin', '/admin/newsletter');
  await admin.getByLabel('Subject').fill(`News ${randomUUID()}`);
  await admin.getByRole('textbox', { name: 'Message' }).fill('Rents in Kasoa.');
  await admin.getByRole('button', { name: /^Send to/ }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Send' }).click();
  await expect
    .poll(async () => JSON.stringify(await site.mailsTo(email)))
    .toContain('Rents in Kasoa.');

  await page.reload();
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('heading', { name: 'You are not subscribed' })).toBeVisible();
});

test('an admin adds, edits and removes a figure of the About page', async ({ page }) => {
  const figure = randomUUID().slice(0, 8);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await signIn(page, 'admin', '/admin/site-content');
  await button('Add figure').click();
  await page.getByRole('textbox', { name: 'Figure' }).fill(figure);
  await button('Save').click();
  await expect(page.getByText('Please fill this in.')).toBeVisible();
  await page.getByLabel('What it measures').fill('Offices');
  await button('Save').click();
  await button(`Edit: ${figure}`).click();
  await page.getByLabel('What it measures').fill('Branches');
  await button('Save').click();

  await page.getByRole('link', { name: 'View the page' }).click();
  const figures = page.getByRole('list', { name: 'In figures' });
  await expect(figures).toContainText(`${figure} Branches`);
  await expect(figures).toContainText(/[1-9]\d+ Properties listed/);
  await expect(figures).toContainText('98% Client satisfaction Sample');

  await page.goBack();
  await button(`Remove: ${figure}`).click();
  await button('Remove').click();
  await expect(button(`Edit: ${figure}`)).toHaveCount(0);
  await expect(page.getByText('Removed.')).toBeVisible();
});

test("an admin's social link joins the samples in the footer", async ({ page }) => {
  const network = `Net ${randomUUID().slice(0, 8)}`;
  await signIn(page, 'admin', '/admin/site-content');
  await page.getByRole('button', { name: 'Add social link' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Network').fill(network);
  await dialog.getByLabel('Address').fill('our page');
  await dialog.getByLabel('Address').press('Enter');
  await expect(dialog.getByText('Enter a web address that starts with https://')).toBeVisible();
  await dialog.getByLabel('Address').fill('example.org/efie');
  await dialog.getByLabel('Address').press('Enter');
  await expect(page.getByText('The footer is updated.')).toBeVisible();

  const footer = page.getByRole('contentinfo');
  await footer.getByRole('form').scrollIntoViewIfNeeded();
  await expect(footer.getByRole('link', { name: network, exact: true })).toHaveAttribute(
    'href',
    'https://example.org/efie',
  );
  await expect(footer.getByRole('link', { name: 'Facebook Sample' })).toBeVisible();

  await page.getByRole('button', { name: `Remove: ${network}` }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(footer.getByRole('link', { name: network })).toHaveCount(0);
});
