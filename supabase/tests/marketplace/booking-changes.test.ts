import {
  anonymousClient,
  notificationsOf,
  ownerQuery,
  queuedMailsTo,
  runJob,
  confirmedUser,
} from '../../testing';
import {
  booked,
  dayOf,
  forgetBookings,
  passTimeUntil,
  stored,
  unusedSlot,
} from '../booking-fixtures';
import { admin, landlord, moderate, permissionDenied } from '../fixtures';

const tooLate = 'This booking can no longer be changed.';
const hostOnly = 'Only the host can do that.';

const statuses = ['Pending', 'Confirmed', 'Declined', 'Cancelled', 'Lapsed'];
const legalChanges = [
  ['Pending', 'host', 'confirm', 'Confirmed'],
  ['Pending', 'host', 'decline', 'Declined'],
  ['Pending', 'host', 'move', 'Confirmed'],
  ['Pending', 'tenant', 'cancel', 'Cancelled'],
  ['Confirmed', 'host', 'move', 'Confirmed'],
  ['Confirmed', 'host', 'cancel', 'Cancelled'],
  ['Confirmed', 'tenant', 'cancel', 'Cancelled'],
];

let users, host, tenant;

beforeAll(async () => {
  users = { host: await landlord(), tenant: await confirmedUser(), admin: await admin() };
  ({ host, tenant } = users);
});
afterEach(() => forgetBookings(host, tenant));

const change = (user, verb, { id }, values = {}) =>
  user.client.rpc(`${verb}_booking`, {
    booking_id: id,
    ...(verb === 'move' && { new_start: `${dayOf(1)}T09:00Z` }),
    ...values,
  });
const subjects = async ({ email }) => (await queuedMailsTo(email)).map(({ subject }) => subject);
const events = async ({ id }) => (await notificationsOf(id)).map(({ type }) => type);
const statusOf = async ({ id }) => (await stored(id)).status;

async function bookingIn(status, values) {
  const booking = await booked(tenant, host, values);
  await ownerQuery('update public.bookings set status = $2 where id = $1', [booking.id, status]);
  return booking;
}

test('only the two sides read a booking, and neither writes to the table', async () => {
  const { id } = await booked(tenant, host);
  const read = ({ client }) => client.from('bookings').select('id').eq('id', id);
  const seen = await Promise.all([tenant, host, users.admin].map(read));
  expect(seen.map(({ data }) => data.length)).toEqual([1, 1, 0]);
  expect((await read({ client: anonymousClient() })).error.code).toBe(permissionDenied);

  const table = tenant.client.from('bookings');
  expect((await table.update({ status: 'Confirmed' }).eq('id', id)).error.code).toBe(
    permissionDenied,
  );
  expect((await table.delete().eq('id', id)).error.code).toBe(permissionDenied);
});

test("a tenant's list is newest first in tens, and counts only what is still to happen", async () => {
  const ids = [];
  for (const status of [
    ...Array(7).fill('Cancelled'),
    'Confirmed',
    'Pending',
    'Confirmed',
    'Pending',
  ]) {
    await ownerQuery('delete from private.rate_uses where strpos(key, $1) > 0', [tenant.id]);
    ids.unshift((await bookingIn(status)).id);
  }
  await passTimeUntil(ids[0], 'answer_by', '0');
  await passTimeUntil(ids[1], 'start_date', '-1 minute');

  const pageOf = async ({ client }, page) =>
    (await client.rpc('tenant_bookings', { page }, { get: true }).throwOnError()).data;
  const [first, last] = [await pageOf(tenant, 0), await pageOf(tenant, 99)];
  expect([...first.bookings, ...last.bookings].map(({ id }) => id)).toEqual(ids);
  expect(last).toMatchObject({ total: 11, active: 2, page: 2, pageCount: 2 });
  expect(await pageOf(host, 1)).toMatchObject({ bookings: [], total: 0, active: 0 });
});

describe('changes of status', () => {
  test.each(legalChanges)(
    '%s: the %s may %s, and the other side is told once',
    async (from, who, verb, to) => {
      const booking = await bookingIn(from);
      const otherSide = who === 'host' ? tenant : host;
      const earlier = (await subjects(otherSide)).length;
      await change(users[who], verb, booking).throwOnError();
      await change(users[who], verb, booking).throwOnError();
      expect(await statusOf(booking)).toBe(to);
      expect(await subjects(otherSide)).toHaveLength(earlier + 1);
      expect(await events(otherSide)).toHaveLength(earlier + 1);
    },
  );

  test.each(statuses)('%s: every other attempt, by anyone, changes nothing', async (from) => {
    const { id } = await bookingIn(from);
    const before = await stored(id);
    const repeat = { Confirmed: 'confirm', Declined: 'decline', Cancelled: 'cancel' }[from];

    function refusal(who, verb) {
      if (who === 'admin') return 'Booking not found';
      if (who === 'tenant' && verb !== 'cancel') return hostOnly;
      return verb === repeat ? undefined : tooLate;
    }

    for (const who of ['tenant', 'host', 'admin']) {
      for (const verb of ['confirm', 'decline', 'move', 'cancel']) {
        if (legalChanges.some((legal) => legal.join().startsWith(`${from},${who},${verb}`)))
          continue;
        const { error } = await change(users[who], verb, { id });
        expect([who, verb, error?.message]).toEqual([who, verb, refusal(who, verb)]);
      }
    }
    expect(await stored(id)).toEqual(before);
  });

  test.each(statuses.slice(1))('%s never goes back, whoever writes', async (from) => {
    const { id } = await bookingIn(from);
    const open = from === 'Confirmed' ? [from, 'Cancelled'] : [from];
    for (const to of statuses.filter((status) => !open.includes(status))) {
      const write = ownerQuery('update public.bookings set status = $2 where id = $1', [id, to]);
      await expect(write).rejects.toThrow(tooLate);
    }
  });

  test('an appointment that has begun cannot be cancelled', async () => {
    const booking = await bookingIn('Confirmed');
    await passTimeUntil(booking.id, 'start_date', '-1 minute');
    expect((await change(tenant, 'cancel', booking)).error.message).toBe(tooLate);
  });

  test('a video appointment is confirmed with a link or a WhatsApp number', async () => {
    const booking = await booked(tenant, host, { mode: 'video' });
    for (const values of [{}, { link: 'javascript:alert(1)' }, { whatsapp: 'mine' }]) {
      const { error } = await change(host, 'confirm', booking, values);
      expect(error.message).toBe('Give a link that starts with https://, or a WhatsApp number');
    }
    await change(host, 'confirm', booking, { link: 'https://example.com/call' }).throwOnError();
    const mail = (await queuedMailsTo(tenant.email)).at(-1);
    expect(mail.body).toContain('Video link: https://example.com/call');
  });

  test('a move needs a free hour, and tells the tenant both times', async () => {
    const booking = await booked(tenant, host, { start_date: `${dayOf(2)}T14:00Z` });
    const taken = await booked(tenant, host, { start_date: unusedSlot() });
    const clash = await change(host, 'move', booking, { new_start: taken.start_date });
    expect(clash.error.message).toMatch(/^That time has just been taken/);

    await change(host, 'move', booking).throwOnError();
    const { body } = (await queuedMailsTo(tenant.email)).at(-1);
    expect(body).toMatch(/from Tuesday .*, 2:00 pm \(Ghana time\)[^]*When: Monday .*, 9:00 am/);
  });
});

describe('notices', () => {
  test('a request reaches both accounts, never the typed address, and text stays text', async () => {
    const contact_email = `stranger-${tenant.id}@example.com`;
    const { id } = await booked(tenant, host, {
      contact_email,
      contact_name: 'Ama\r\nFee: GH₵0',
      notes: 'Hello\nFee: GH₵900',
    });
    expect(await subjects(tenant)).toEqual(['Request sent: Viewing of A house']);
    expect(await queuedMailsTo(contact_email)).toEqual([]);

    const [mail] = await queuedMailsTo(host.email);
    expect(mail).toMatchObject({
      subject: 'New request: Viewing of A house',
      link: `/confirmation?booking=${id}`,
    });
    expect(mail.body.match(/^Fee: .*/gm)).toEqual(['Fee: Not stated']);
    expect(await events(host)).toEqual(['booking_requested']);
  });

  test('an unanswered request lapses at its deadline, and the seeker is told', async () => {
    const [due, notYet] = [await booked(tenant, host), await booked(tenant, host)];
    await passTimeUntil(due.id, 'answer_by', '0');
    await ownerQuery(`update public.bookings set answer_by = now() + '1 hour' where id = $1`, [
      notYet.id,
    ]);
    expect((await change(host, 'confirm', due)).error.message).toBe(tooLate);

    await runJob('private.lapse_bookings');
    expect([await statusOf(due), await statusOf(notYet)]).toEqual(['Lapsed', 'Pending']);
    expect((await subjects(tenant)).at(-1)).toBe('Not answered: Viewing of A house');
    expect((await events(tenant)).at(-1)).toBe('booking_lapsed');
  });

  test.each([
    ['Confirmed', true, '23 hours', 1],
    ['Confirmed', true, '25 hours', 0],
    ['Confirmed', true, '-1 hour', 0],
    ['Confirmed', false, '23 hours', 0],
    ['Cancelled', true, '23 hours', 0],
  ])('%s, reminders %s, %s ahead: %i reminder', async (status, reminders, left, count) => {
    const { id } = await bookingIn(status, { reminders });
    await passTimeUntil(id, 'start_date', left);
    await runJob('private.send_booking_reminders');
    await runJob('private.send_booking_reminders');
    const mails = (await queuedMailsTo(tenant.email)).filter((mail) => mail.unsubscribe_link);
    expect(mails.map(({ subject }) => subject)).toEqual(
      Array(count).fill('Reminder: Viewing of A house'),
    );
  });

  test.each([
    ['sold', (id) => host.client.from('properties').update({ status: 'Sold' }).eq('id', id)],
    ['deleted', (id) => host.client.from('properties').delete().eq('id', id)],
    ['hidden', (id) => moderate(id, { is_hidden: true })],
  ])('a listing that is %s cancels its viewings', async (_name, takeOff) => {
    const booking = await bookingIn('Confirmed');
    await takeOff(booking.property_id);
    expect(await statusOf(booking)).toBe('Cancelled');
    expect((await queuedMailsTo(tenant.email)).at(-1).body).toContain('no longer on the market');
  });

  const leave = ({ id }) => ownerQuery('delete from auth.users where id = $1', [id]);
  const seenBy = async ({ client }, { id }) =>
    (await client.from('bookings').select().eq('id', id).single().throwOnError()).data;

  async function confirmedByVideo(seeker, lister) {
    const booking = await booked(seeker, lister, { mode: 'video', notes: 'Of the tenant' });
    const answer = { booking_id: booking.id, note: 'Of the host', link: 'https://example.com/1' };
    await lister.client.rpc('confirm_booking', answer).throwOnError();
    return booking;
  }

  test("the host keeps the booking of a tenant who leaves, without the tenant's details", async () => {
    const leaver = await confirmedUser();
    const booking = await confirmedByVideo(leaver, host);
    await leave(leaver);

    expect(await seenBy(host, booking)).toMatchObject({
      status: 'Cancelled',
      tenant_id: null,
      contact_name: 'Closed account',
      contact_email: '',
      contact_phone: '',
      notes: null,
      status_note: 'Of the host',
    });
    expect((await queuedMailsTo(host.email)).slice(1)).toMatchObject([
      { subject: 'Cancelled: Viewing of A house', link: `/confirmation?booking=${booking.id}` },
    ]);
  });

  test('the tenant keeps that of a host who leaves, until they leave too', async () => {
    const [seeker, leaver] = [await confirmedUser(), await landlord()];
    const booking = await confirmedByVideo(seeker, leaver);
    await leave(leaver);

    expect(await seenBy(seeker, booking)).toMatchObject({
      status: 'Cancelled',
      host_id: null,
      property_title: 'A house',
      notes: 'Of the tenant',
      status_note: null,
      video_link: null,
    });
    expect((await queuedMailsTo(seeker.email)).slice(2)).toMatchObject([
      { subject: 'Cancelled: Viewing of A house' },
    ]);
    await leave(seeker);
    await expect(stored(booking.id)).rejects.toThrow('There is no booking');
  });
});
