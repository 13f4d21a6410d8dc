import { expect, signIn, test } from '../support';

test('a draft survives logging in, and the applicant sees an admin’s answer arrive', async ({
  page,
  otherPage,
  site,
}) => {
  const applicant = await site.confirmedUser();
  await page.goto('/mortgage?amount=500k&downPayment=100k');
  await page.getByText('Compare lenders').click();
  await page.getByLabel('Your income').fill('25k');
  await page.getByRole('link', { name: 'Apply: Weaverbird Savings' }).click();
  await page.getByLabel('Full name').fill('Esi <b>Appiah</b>');
  await page.getByLabel('Phone number').fill('024 412 3456');
  await page.getByLabel('Employment').selectOption('Self-employed');
  await expect(page.getByLabel('Monthly income')).toHaveValue('25k');
  await page.getByLabel('Loan term').fill('20');
  await page.getByRole('button', { name: 'Log in to submit' }).click();
  await expect(page).toHaveURL(/\/login\?from=/);
  expect(page.url()).not.toMatch(/income|25k/);
  await signIn(page, applicant, new URL(page.url()).searchParams.get('from') ?? '');

  await page.getByRole('button', { name: 'Save and finish later' }).click();
  await expect(page.getByText('Draft saved.')).toBeVisible();
  // Saving empties the browser's copy, so this one comes from the account.
  await page.goto('/dashboard/applications');
  await page.getByRole('link', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Submit application' }).click();
  await expect(page.getByText('GH₵400,000 at 23% over 20 years')).toBeVisible();
  const title = await page.getByRole('heading', { name: /^Application MA-/ }).innerText();
  const reference = title.replace('Application ', '');
  await page.getByRole('link', { name: 'All my applications' }).click();

  await signIn(otherPage, 'admin', `/admin/mortgage-applications?search=${reference}`);
  await expect(otherPage.getByText(`${reference}, Esi <b>Appiah</b>`)).toBeVisible();
  await otherPage.getByRole('button', { name: `Update status: ${reference}` }).click();
  await otherPage.getByLabel('Note').fill('Please send three payslips.');
  await otherPage.getByRole('dialog').getByRole('button', { name: 'Update status' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: reference })).toContainText(
    /Under review.*Please send three payslips.*Processing fee\s*GH₵6,000\.00/,
  );
});

test('an admin adds a lender, changes its rate and removes it', async ({ page, site }) => {
  const subscriber = await site.confirmedUser();
  await subscriber.client.rpc('set_rate_alerts', { subscribed: true });
  const name = `Lender ${subscriber.email}`;
  const dialog = page.getByRole('dialog');

  await signIn(page, 'admin', '/admin/lenders');
  await page.getByRole('button', { name: 'Add lender' }).click();
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByLabel('Yearly rate').fill('26');
  await dialog.getByLabel('Processing fee').fill('1');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: `Edit: ${name}` }).click();
  await dialog.getByLabel('Yearly rate').fill('25,5');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(async () => JSON.stringify(await site.mailsTo(subscriber.email)))
    .toContain('has lowered its mortgage rate to 25.5%');

  await page.getByRole('button', { name: `Remove: ${name}` }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('heading', { name })).toHaveCount(0);

  // Saved as it is, because other tests read the fees.
  await page.getByRole('button', { name: /^Edit: Legal fees/ }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Fee saved')).toBeVisible();
});
