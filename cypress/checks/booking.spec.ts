import type { Page, Route } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, phone, routeOnce, signIn, test, type Site } from '../support';

const daysAhead = 7;
const date = new Date(Date.now() + daysAhead * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);

/** A new host who is open every day, so that no other test takes their hours. */
async function newHost(site: Site) {
  const host = await site.confirmedUser({ role: 'landlord' });
  const sunday = { weekday: 7, opens_at: '09:00', closes_at: '17:00' };
  await host.client.from('viewing_hours').insert(sunday).throwOnError();
  return host;
}

async function viewableFlat(site: Site, title: string) {
  const [host, seeker] = await Promise.all([newHost(site), site.confirmedUser()]);
  const flat = host.client.from('properties').insert({ title, status: 'Available' });
  return { host, seeker, id: (await flat.select().single().throwOnError()).data.id };
}

async function requestViewing(seeker: Awaited<ReturnType<Site['confirmedUser']>>, id: number) {
  const { data } = await seeker.client
    .rpc('request_booking', {
      property_id: id,
      start_date: `${date}T11:00Z`,
      mode: 'in_person',
      contact_name: 'Sample Seeker',
      contact_email: seeker.email,
      contact_phone: '+233000000001',
      notes: '<b>At the gate</b>',
    })
    .throwOnError();
  return data;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const title = (page: Page) => page.getByRole('heading', { level: 1 });

async function fillIn(page: Page, time: string) {
  const form = page.getByRole('main');
  await form.getByLabel('Name').fill('Dr. Ɛfua Ɔpoku');
  await form.getByLabel('Email').fill('typed@example.com');
  await form.getByLabel('Phone').fill('024 412 3456');
  await form.getByLabel('Date').fill(date);
  await form.getByRole('radio', { name: time, exact: true }).check();
}

test.describe('on a phone in New York', () => {
  test.use({ ...phone, timezoneId: 'America/New_York' });

  test('10:00 is requested through login and a lost answer, stored as 10:00 in Accra, and cancelled', async ({
    page,
    site,
    expectProblem,
  }) => {
    const [host, seeker] = await Promise.all([newHost(site), site.confirmedUser()]);
    const listings = host.client.from('properties');
    const flat = { title: 'Sample flat to view', status: 'Available', viewing_fee: 10_000 };
    const listing = await listings.insert(flat).select().single().throwOnError();

    await page.goto(`/appointment?property=${listing.data.id}`);
    await expect(page.getByText('GH₵100')).toBeInViewport();
    await fillIn(page, '10:00 am');
    const tenOClock = page.getByRole('radio', { name: '10:00 am' });
    await expect(tenOClock).toHaveAccessibleDescription(/^[56]:00 am your time$/);
    await button(page, 'Confirm Appointment').click();

    await expect(page).toHaveURL(/\/login/);
    await page.getByLabel('Password', { exact: true }).fill(seeker.password);
    await page.getByRole('main').getByLabel('Email', { exact: true }).fill(seeker.email);
    await button(page, 'Continue').click();
    await expect(tenOClock).toBeChecked();

    expectProblem(/ERR_FAILED.*request_booking/);
    const loseAnswer = (route: Route) => route.fetch().then(() => route.abort());
    await routeOnce(page, '**/rpc/request_booking', loseAnswer, { times: 2 });
    for (let attempt = 0; attempt < 2; attempt++) {
      const lost = page.waitForEvent('requestfailed', (sent) =>
        sent.url().includes('request_booking'),
      );
      await button(page, 'Confirm Appointment').click();
      await lost;
      await expect(page.getByRole('main')).toContainText('The server could not be reached');
    }
    await page.reload();
    await expect(page.getByText('Your request is waiting for the host')).toBeVisible();
    await expect(tenOClock).toBeChecked();
    await button(page, 'Confirm Appointment').dblclick();
    await expect(title(page)).toHaveText('Appointment requested');

    const { data } = await host.client.from('bookings').select().throwOnError();
    expect(data.map(({ start_date }) => new Date(start_date))).toEqual([
      new Date(`${date}T10:00Z`),
    ]);
    expect(data[0]).toMatchObject({
      contact_name: 'Dr. Ɛfua Ɔpoku',
      contact_phone: '+233244123456',
    });

    const download = page.waitForEvent('download');
    await button(page, 'Add to calendar').click();
    const calendar = await readFile(await (await download).path(), 'utf8');
    expect(calendar).toContain(`DTSTART:${date.replaceAll('-', '')}T100000Z`);

    await button(page, 'Cancel booking').click();
    await button(page, 'Yes, cancel it').click();
    await expect(page.getByText('Booking cancelled successfully')).toBeVisible();
    await expect(title(page)).toHaveText('Appointment cancelled');
    await listings.delete().eq('id', listing.data.id).throwOnError();
  });
});

test('a failure and a taken hour are explained, and the host confirms from the mail', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(/409/, /502/);
  const [host, seeker, rival] = await Promise.all([
    newHost(site),
    site.confirmedUser(),
    site.confirmedUser(),
  ]);
  const name = `Sample Agent ${host.id.slice(0, 8)}`;
  const agent = await host.client.from('agents').insert({ name }).select().single().throwOnError();

  await signIn(page, seeker);
  await page.goto('/appointment');
  await page.getByLabel('Find an agent by name').fill(name);
  await page.getByRole('link', { name: `Choose a time with ${name}` }).click();
  await expect(title(page)).toHaveText('Schedule Consultation');
  await fillIn(page, '2:00 pm');

  const failOnceSeen = async (route: Route) => {
    await expect(button(page, 'Processing…')).toBeVisible();
    await route.fulfill({ status: 502, json: { code: 'XX000', message: 'Internal detail' } });
  };
  await routeOnce(page, '**/rpc/request_booking', failOnceSeen);
  await button(page, 'Confirm Appointment').click();
  await expect(page.getByRole('alert')).toHaveText('Booking failed. Please try again.');

  await rival.client
    .rpc('request_booking', {
      agent_id: agent.data.id,
      start_date: `${date}T14:00Z`,
      mode: 'video',
      contact_name: 'Sample Rival',
      contact_email: rival.email,
      contact_phone: '+233000000001',
    })
    .throwOnError();
  await button(page, 'Confirm Appointment').click();
  await expect(page.getByRole('alert')).toContainText('That time has just been taken');
  await expect(page.getByRole('radio', { name: '2:00 pm', exact: true })).toBeHidden();

  await expect.poll(() => site.mailedLink(host.email)).toContain('/confirmation?booking=');
  const link = await site.mailedLink(host.email);
  await page.goto(link);
  await expect(title(page)).toHaveText('Booking not found');

  await button(page, 'Logout').click();
  await expect(page).toHaveURL(/\/login/);
  await signIn(page, host);
  await page.goto(link);
  await button(page, 'Confirm').click();
  await page.getByLabel('Video link or WhatsApp number').fill('https://example.com/call');
  await button(page, 'Yes, confirm').click();
  await expect(title(page)).toHaveText('Appointment confirmed');
  await expect(page.getByRole('link', { name: 'https://example.com/call' })).toBeVisible();
});

test('the dashboard follows a booking live, and cancels it only after asking', async ({
  page,
  site,
  expectProblem,
}) => {
  const { host, seeker, id } = await viewableFlat(site, 'Sample flat to follow');
  const link = (name: string) => page.getByRole('main').getByRole('link', { name, exact: true });

  await signIn(page, seeker);
  await expect(link('0 Active Bookings')).toBeVisible();
  await seeker.client.from('favorites').insert({ property_id: id }).throwOnError();
  await seeker.client.from('saved_searches').insert({ name: 'All', query: {} }).throwOnError();
  const booking_id = await requestViewing(seeker, id);
  for (const name of ['0 Saved Properties', '1 Favorites', '1 Saved Searches'])
    await expect(link(name)).toBeVisible();

  await link('1 Active Bookings').click();
  const card = page.getByRole('article', { name: 'Viewing of Sample flat to follow' });
  await expect(card).toContainText(/Pending.*11:00 am.*Sample Seeker.*<b>At the gate<\/b>/);
  await host.client.rpc('confirm_booking', { booking_id }).throwOnError();
  await expect(card.getByText('Confirmed', { exact: true })).toBeVisible();

  await button(page, 'Cancel booking').click();
  await button(page, 'Go back').click();
  const stored = await seeker.client.from('bookings').select('status').throwOnError();
  expect(stored.data).toEqual([{ status: 'Confirmed' }]);

  expectProblem(/ERR_FAILED/);
  await routeOnce(page, '**/rpc/cancel_booking', (route) => route.abort());
  await button(page, 'Cancel booking').click();
  await button(page, 'Yes, cancel it').click();
  await expect(page.getByRole('dialog')).toContainText('Failed to cancel booking');
  await button(page, 'Yes, cancel it').click();
  await expect(page.getByText('Booking cancelled successfully')).toBeVisible();
  await expect(card.getByText('Cancelled', { exact: true })).toBeVisible();
  await expect(card.getByRole('link', { name: 'Book another time' })).toBeFocused();

  await host.client.from('properties').delete().eq('id', id).throwOnError();
  await link('Home').click();
  await expect(link('0 Active Bookings')).toBeVisible();
  await expect(link('0 Favorites')).toBeVisible();
});

test("a booking's own page follows the host's answer, and their leaving, live", async ({
  page,
  site,
}) => {
  const { host, seeker, id } = await viewableFlat(site, 'Sample flat to wait for');
  const booking_id = await requestViewing(seeker, id);

  await signIn(page, seeker, `/confirmation?booking=${booking_id}`);
  await expect(title(page)).toHaveText('Appointment requested');
  await host.client.rpc('confirm_booking', { booking_id }).throwOnError();
  await expect(title(page)).toHaveText('Appointment confirmed');

  await host.client.rpc('delete_my_account').throwOnError();
  await expect(title(page)).toHaveText('Appointment cancelled');
  await expect(page.getByRole('main')).toContainText('The host has closed their account.');
  await expect(page.getByText('<b>At the gate</b>')).toBeVisible();
});

test("a host's counter drops the request of a seeker who deletes their account", async ({
  page,
  site,
}) => {
  const { host, seeker, id } = await viewableFlat(site, 'Sample flat to lose');
  const counter = (count: number) => page.getByRole('link', { name: `${count} Viewing Requests` });

  await signIn(page, host);
  await expect(counter(0)).toBeVisible();
  await requestViewing(seeker, id);
  await expect(counter(1)).toBeVisible();
  await seeker.client.rpc('delete_my_account').throwOnError();
  await expect(counter(0)).toBeVisible();
  await host.client.from('properties').delete().eq('id', id).throwOnError();
});
