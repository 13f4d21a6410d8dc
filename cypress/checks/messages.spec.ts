import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { expect, signIn, test, type Site } from '../support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const row = (page: Page, text: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text });
const newMark = (page: Page, text: string) => row(page, text).getByText('New', { exact: true });
const bell = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'Notifications' });

async function reply(page: Page, words: string) {
  await page.getByLabel('Your reply').fill(words);
  await button(page, 'Send Reply').click();
  await expect(page.getByLabel('Your reply')).toHaveValue('');
}

/** The listing is let already, so that it joins no other check's search results. */
async function twoSides(site: Site) {
  const [seeker, lister] = await Promise.all([
    site.confirmedUser({ full_name: 'Sample Seeker' }),
    site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' }),
  ]);
  const flat = { title: 'Sample flat', status: 'Let', listing_type: 'For Rent' };
  const { data } = await lister.client.from('properties').insert(flat).select('id').throwOnError();
  return { seeker, lister, listingId: data[0]?.id };
}

async function startedConversation(site: Site) {
  const { seeker, lister, listingId } = await twoSides(site);
  const typed = { name: 'Ama', email: seeker.email, subject: 'Rent', message: 'Is it still free?' };
  const key = () => ({ request_key: randomUUID() });
  await seeker.client.rpc('send_enquiry', { ...key(), ...typed, property_id: listingId });
  const { data } = await lister.client.from('enquiries').select('id').single().throwOnError();
  const answer = (message: string) =>
    lister.client.rpc('send_reply', { ...key(), conversation_id: data.id, message }).throwOnError();
  return { seeker, answer, path: `/dashboard/messages?conversation=${data.id}` };
}

test('an enquiry and its reply arrive live in two browsers', async ({ page, otherPage, site }) => {
  const { seeker, lister, listingId } = await twoSides(site);
  const [listerPage, seekerPage] = [page, otherPage];
  await Promise.all([
    signIn(listerPage, lister, '/dashboard/messages'),
    signIn(seekerPage, seeker, `/contact?property=${listingId}`),
  ]);
  await expect(listerPage.getByText('No messages found')).toBeVisible();

  await seekerPage.getByRole('textbox', { name: 'Message' }).fill('Is <b>Ɔdɔ</b> still free?');
  await button(seekerPage, 'Send Message').click();
  await expect(newMark(listerPage, 'Is <b>Ɔdɔ</b> still free?')).toBeVisible();
  await expect(bell(listerPage)).toHaveAccessibleName('Notifications, 1 unread');

  await seekerPage.goto('/dashboard');
  const counter = seekerPage.getByRole('link', { name: /New Messages/ });
  await expect(row(seekerPage, 'Sample flat')).toContainText('Awaiting reply');
  await row(listerPage, 'Sample flat').getByRole('link').click();
  await expect(bell(listerPage)).toHaveAccessibleName('Notifications');
  await reply(listerPage, 'It is. Come on Friday.');
  await expect(listerPage.getByText('Message sent successfully')).toBeVisible();

  await expect(newMark(seekerPage, 'Come on Friday.')).toBeVisible();
  await expect(counter).toHaveAttribute('href', '/dashboard/messages?box=sent');
  await bell(seekerPage).click();
  await seekerPage.getByRole('link', { name: /The lister replied/ }).click();
  await reply(seekerPage, 'Friday suits me.');
  await expect(listerPage.getByRole('log')).toContainText(/still free.*on Friday.*suits me/);

  await seekerPage.getByRole('link', { name: 'Back to messages' }).click();
  await expect(row(seekerPage, 'Friday suits me.')).toHaveAttribute('data-new', 'false');
});

test('an admin answers a member and announces news, live', async ({ page, otherPage, site }) => {
  const [memberPage, adminPage] = [page, otherPage];
  const [question, news] = [`Question ${randomUUID()}`, `News ${randomUUID()}`];
  await Promise.all([
    signIn(memberPage, await site.confirmedUser(), '/dashboard/messages'),
    signIn(adminPage, 'admin', '/admin/support?box=waiting'),
  ]);

  await button(memberPage, 'Message the admin').click();
  await memberPage.getByLabel('Message', { exact: true }).fill(question);
  await button(memberPage, 'Send Message').click();
  await row(adminPage, question).getByRole('link').click();
  await reply(adminPage, 'Here is the answer.');
  await expect(memberPage.getByRole('log')).toContainText(/Support.*Here is the answer/);

  await memberPage.getByRole('link', { name: 'Back to messages' }).click();
  await memberPage.getByRole('link', { name: 'Announcements' }).click();
  await adminPage.getByRole('link', { name: 'Announcements' }).click();
  await button(adminPage, 'New announcement').click();
  await adminPage.getByLabel('Title').fill(news);
  await adminPage.getByLabel('Message', { exact: true }).fill('Akwaaba');
  await button(adminPage, 'Publish').click();
  await expect(newMark(memberPage, news)).toBeVisible();
  await button(memberPage, news).click();
  await expect(newMark(memberPage, news)).toBeHidden();

  await button(adminPage, `Withdraw ${news}`).click();
  await button(adminPage, 'Withdraw').click();
  await expect(row(memberPage, news)).toBeHidden();
});

test("a mail's link unsubscribes without a login, and can be undone", async ({ page, site }) => {
  const { seeker, answer } = await startedConversation(site);
  const replyMails = async () =>
    (await site.mailsTo(seeker.email)).filter(({ subject }) => subject.includes('replied'));

  await answer('First answer');
  await expect.poll(replyMails).toHaveLength(1);
  const [mail] = await replyMails();
  await page.goto(mail?.links.find((link) => link.includes('/unsubscribe')) ?? '');
  await expect(page.getByText('Replies in your conversations')).toBeVisible();
  await button(page, 'Unsubscribe').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are unsubscribed');
  await answer('Second answer');

  await page.reload();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are subscribed again');
  await answer('Third answer');
  await expect
    .poll(async () => (await replyMails()).map(({ text }) => /> (\w+) answer/.exec(text)?.[1]))
    .toEqual(['Third', 'First']);
});

test('notifications are read all at once, and a long conversation 30 messages at a time', async ({
  page,
  site,
}) => {
  const { seeker, answer, path } = await startedConversation(site);
  await Promise.all(Array.from({ length: 30 }, (_, serial) => answer(`Answer ${serial}`)));
  await signIn(page, seeker, '/dashboard/notifications');
  await expect(bell(page)).toHaveAccessibleName('Notifications, 1 unread');
  await button(page, 'Mark all as read').click();
  await expect(bell(page)).toHaveAccessibleName('Notifications');

  await page.goto(path);
  await expect(page.getByRole('log').getByRole('time')).toHaveCount(30);
  await page.getByLabel('Your reply').fill('Half a thought');
  await button(page, 'Show earlier messages').click();
  await expect(page.getByRole('log')).toContainText('Is it still free?');
  await expect(button(page, 'Show earlier messages')).toBeHidden();
  await expect(page.getByLabel('Your reply')).toHaveValue('Half a thought');
});
