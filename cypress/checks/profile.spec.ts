import { readFile } from 'node:fs/promises';
import { expect, phone, routeOnce, signIn, test } from '../support';
import { heicPhoto, inspectPicture, phonePhoto } from '../support/sample-pictures';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });
const refuse = (page, path) =>
  routeOnce(page, `**/${path}`, (route) => route.fulfill({ status: 500, json: { code: 'XX000' } }));

async function openProfile(page, site) {
  const user = await site.confirmedUser({ full_name: 'Sample Visitor', phone: '+233244123456' });
  await signIn(page, user);
  await page.goto('/dashboard/profile');
  await expect(page.getByRole('heading', { name: 'Profile Settings' })).toBeVisible();
  return user;
}

test('an avatar is stored upright and without its position, in place of the last', async ({
  page,
  site,
  expectProblem,
}) => {
  const { id, client } = await openProfile(page, site);
  const stored = async () => (await client.storage.from('profile-images').list(id)).data;
  const inHeader = page.getByRole('banner').locator('img[src*="profile-images"]');
  async function choose(buffer, name = 'photo.jpg') {
    const opened = page.waitForEvent('filechooser');
    await button(page, 'Change profile image').click();
    await (await opened).setFiles({ name, mimeType: 'image/jpeg', buffer });
  }
  const photo = await phonePhoto(1200, 900);

  await choose(photo);
  await expect(page.getByText('Profile image updated')).toBeVisible();
  const first = await inHeader.getAttribute('src');
  expect(first).toMatch(new RegExp(`^${site.url}/.*/profile-images/${id}/\\d{13}\\.webp$`));
  expect(await inspectPicture(await (await page.request.get(first)).body())).toEqual({
    format: 'webp',
    width: 320,
    height: 320,
    corners: 'red red blue blue',
    hasMetadata: false,
  });

  await choose(heicPhoto, 'photo.heic');
  await expect(page.getByText('This browser cannot read HEIC photos')).toBeVisible();

  expectProblem(/status of 500/);
  await refuse(page, 'rest/v1/profiles?*');
  await choose(photo);
  await expect(page.getByText('Failed to update profile image', { exact: true })).toBeVisible();
  expect(await stored()).toMatchObject([{ name: first.split('/').at(-1) }]);

  await choose(photo);
  await expect(inHeader).not.toHaveAttribute('src', first);
  // The header may hear of the change before the old file has been removed.
  await expect.poll(stored).toHaveLength(1);
  expect((await page.request.get(first)).ok()).toBe(false);

  await button(page, 'Remove photo').click();
  await expect(inHeader).toHaveCount(0);
  await expect.poll(stored).toEqual([]);
});

test('a user edits their details and emails, becomes a lister and downloads it all', async ({
  page,
  site,
  expectProblem,
}) => {
  const { email } = await openProfile(page, site);
  const phoneField = page.getByRole('textbox', { name: 'Phone' });
  const update = button(page, 'Update Profile');
  await expect(phoneField).toHaveValue('024 412 3456');
  await expect(page.getByRole('textbox', { name: 'Email' })).not.toBeEditable();

  await field(page, 'Full name').fill(' ');
  await expect(update).toBeDisabled();
  await field(page, 'Full name').fill('Dr. Ɛfua Sample');
  await phoneField.fill('024 412');
  await update.click();
  await expect(page.getByText('Invalid phone format')).toBeVisible();

  expectProblem(/status of 500/);
  await refuse(page, 'rpc/update_profile');
  await phoneField.fill('020 111 2222');
  await update.click();
  await expect(page.getByText('Failed to update profile', { exact: true })).toBeVisible();
  await update.click();
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome back, Dr. Ɛfua Sample');

  await refuse(page, 'rpc/set_mail_preference');
  await field(page, 'Appointment reminders').click();
  await expect(page.getByText('Failed to update email preferences')).toBeVisible();
  await expect(field(page, 'Appointment reminders')).toBeChecked();
  for (const [label, path] of [
    ['Appointment reminders', 'set_mail_preference'],
    ['Newsletter', 'profile_details'],
  ]) {
    const saved = page.waitForResponse((response) => response.url().includes(path));
    await field(page, label).click();
    await saved;
  }

  await button(page, 'Become a lister').click();
  await expect(page.getByText('You have a lister’s account.')).toBeVisible();

  const downloading = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  expect(JSON.parse(await readFile(await (await downloading).path(), 'utf8'))).toMatchObject({
    account: { email },
    records: {
      profiles: [{ full_name: 'Dr. Ɛfua Sample' }],
      profile_details: [{ phone: '+233201112222', newsletter: true }],
      user_roles: [{ role: 'landlord' }],
      mail_subscriptions: [{ topic: 'booking_reminders', is_subscribed: false }],
    },
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a user changes their password, then deletes their account with it', async ({
    page,
    site,
    expectProblem,
  }) => {
    // Wrong passwords, and logging out of an account that is gone.
    expectProblem(/status of 40[03]/);
    const { email, password, client } = await openProfile(page, site);
    const next = 'another-sample-password';

    await field(page, 'Current password').fill('not-the-password');
    await field(page, 'New password').fill(next);
    await button(page, 'Change password').click();
    await expect(page.getByText('That is not your current password')).toBeVisible();
    await field(page, 'Current password').fill(password);
    await button(page, 'Change password').click();
    await expect(page.getByText('Password updated successfully')).toBeVisible();
    expect((await client.auth.refreshSession()).error, 'another device').not.toBeNull();

    await button(page, 'Delete my account').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
      'What is kept',
      'What is deleted for good',
    ]);
    await field(dialog, 'Current password').fill(password);
    await button(dialog, 'Delete my account for good').click();
    await expect(dialog.getByText('That is not your current password')).toBeVisible();
    await field(dialog, 'Current password').fill(next);
    await button(dialog, 'Delete my account for good').click();

    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await expect(page).toHaveURL('/login');
    const { error } = await client.auth.signInWithPassword({ email, password: next });
    expect(error.code).toBe('invalid_credentials');
  });
});
