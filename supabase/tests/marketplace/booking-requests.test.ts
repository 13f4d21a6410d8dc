import { anonymousClient, ownerQuery, confirmedUser } from '../../testing';
import {
  appointmentPage,
  booked,
  dayOf,
  forgetBookings,
  request,
  stored,
  unusedSlot,
} from '../booking-fixtures';
import { landlord, moderate, permissionDenied, publish, suspend, uniqueWord } from '../fixtures';
import { spendAllowance } from '../review-fixtures';

const tooMany = 'Too many attempts. Please try again later.';
const notOpen = 'This property is not open for viewings.';
const defaultHours = ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00', '16:00'];

let host, tenant, other, listing;

beforeAll(async () => {
  [host, tenant, other] = await Promise.all([landlord(), confirmedUser(), confirmedUser()]);
  listing = await publish(host);
});
afterEach(() => forgetBookings(host, tenant, other));

const view = (values = {}, user = tenant) => request(user, { property_id: listing.id, ...values });
const refusal = async (call) => (await call).error?.message;
const slotsOf = async ({ id }) => (await appointmentPage({ property: id })).data.slots;

async function agentOf({ client }, name) {
  return (await client.from('agents').insert({ name }).select().single().throwOnError()).data;
}

describe('free slots', () => {
  test('are hourly from Monday to Saturday, 09:00 to 17:00, and all ahead', async () => {
    const before = Date.now();
    const slots = await slotsOf(listing);
    const week = [1, 2, 3, 4, 5, 6, 7].map((weekday) => slots[dayOf(weekday)]);
    expect(week).toEqual([...Array(6).fill(defaultHours), undefined]);

    const [firstDay] = Object.keys(slots).sort();
    expect(Date.parse(`${firstDay}T${slots[firstDay][0]}Z`)).toBeGreaterThan(before);
  });

  test("follow a host's own hours, which nobody else reads or sets", async () => {
    const owner = await landlord();
    const hours = [
      { weekday: 1, opens_at: null, closes_at: null },
      { weekday: 7, opens_at: '13:30', closes_at: '16:00' },
    ];
    await owner.client.from('viewing_hours').insert(hours).throwOnError();
    const home = await publish(owner);
    const slots = await slotsOf(home);
    expect([1, 2, 7].map((weekday) => slots[dayOf(weekday)])).toEqual([
      undefined,
      defaultHours,
      ['13:30', '14:30'],
    ]);
    await view({ property_id: home.id, start_date: `${dayOf(7)}T13:30Z` }).throwOnError();

    const table = host.client.from('viewing_hours');
    expect((await table.select()).data).toEqual([]);
    expect((await table.insert({ host_id: owner.id, weekday: 3 })).error.code).toBe(
      permissionDenied,
    );
    const backwards = await table.insert({ weekday: 3, opens_at: '12:00', closes_at: '09:00' });
    expect(backwards.error.message).toContain('viewing_hours_fit_a_slot_check');
  });

  test("lose a booked hour on all the host's listings, and tell nothing else of it", async () => {
    const before = await appointmentPage({ property: listing.id });
    const { id } = await booked(tenant, host, { start_date: `${dayOf(2)}T09:00Z` });
    const after = await appointmentPage({ property: listing.id });
    expect(after.data.slots[dayOf(2)]).toEqual(defaultHours.slice(1));
    expect({ ...after.data, slots: null }).toEqual({ ...before.data, slots: null });

    await tenant.client.rpc('cancel_booking', { booking_id: id }).throwOnError();
    expect((await slotsOf(listing))[dayOf(2)]).toEqual(defaultHours);
  });
});

describe('a request', () => {
  test('is stored as Pending for an hour, with 48 hours to answer', async () => {
    const start_date = `${dayOf(3)}T10:00:00Z`;
    const booking = await stored((await view({ start_date, notes: ' Gate code? ' })).data);
    expect(booking).toMatchObject({
      status: 'Pending',
      tenant_id: tenant.id,
      host_id: host.id,
      property_title: 'A house',
      contact_name: 'Ɛfua Ɔpoku',
      notes: 'Gate code?',
      fee: null,
    });
    const hours = (from, to) => (Date.parse(to) - Date.parse(from)) / 3_600_000;
    expect(hours(start_date, booking.start_date)).toBe(0);
    expect(hours(start_date, booking.end_date)).toBe(1);
    expect(hours(booking.created_at, booking.answer_by)).toBe(48);
  });

  test('for a nearer hour must be answered before that hour', async () => {
    const slots = await slotsOf(listing);
    // The nearest hour could begin during the test, but the second cannot.
    const [, start_date] = Object.keys(slots)
      .sort()
      .flatMap((date) => slots[date].map((time) => `${date}T${time}Z`));
    const booking = await stored((await view({ start_date })).data);
    expect(Date.parse(booking.answer_by)).toBe(
      Math.min(Date.parse(start_date), Date.parse(booking.created_at) + 48 * 3_600_000),
    );
  });

  test.each([
    [{ start_date: '2020-03-02T10:00Z' }, 'Date cannot be in the past'],
    [{ start_date: 'now' }, 'Selected time must be in the future'],
    [{ start_date: `${dayOf(400)}T10:00Z` }, 'That date is not open for booking yet'],
    [{ start_date: 'infinity' }, 'That date is not open for booking yet'],
    [{ start_date: null }, 'Time is required'],
    [{ start_date: `${dayOf(1)}T08:00Z` }, 'That time is outside the viewing hours'],
    [{ start_date: `${dayOf(1)}T17:00Z` }, 'That time is outside the viewing hours'],
    [{ start_date: `${dayOf(1)}T10:30Z` }, 'That time is outside the viewing hours'],
    [{ start_date: `${dayOf(7)}T10:00Z` }, 'That time is outside the viewing hours'],
    [{ contact_name: ' \n' }, 'Name is required'],
    [{ contact_name: 'a'.repeat(121) }, 'Name must be at most 120 characters'],
    [{ contact_email: '' }, 'Email is required'],
    [{ contact_email: 'a@example.com\nBcc: b@example.com' }, 'Invalid email format'],
    [{ contact_phone: null }, 'Phone is required'],
    [{ contact_phone: '024' }, 'Invalid phone format'],
    [{ mode: 'telepathy' }, 'Choose in person or by video'],
    [{ notes: 'a'.repeat(10_000) }, 'Special requests must be at most 1,000 characters'],
    [{ property_id: 2 ** 40 }, notOpen],
    [{ property_id: null }, 'This agent is not taking bookings.'],
  ])('%# is refused', async (values, message) => {
    expect(await refusal(view(values))).toBe(message);
  });

  test('needs a signed-in user who is not suspended, and not the host', async () => {
    const suspended = await confirmedUser();
    await suspend(suspended);
    expect((await view({}, { client: anonymousClient() })).error.code).toBe(permissionDenied);
    expect(await refusal(view({}, suspended))).toMatch(/^Your account is suspended/);
    expect(await refusal(view({}, host))).toBe('You cannot book an appointment with yourself.');
  });

  test('is bound to the fee that was shown, where none stated is not zero', async () => {
    const changed = 'The fee has changed. Check it, then confirm again.';
    const { id } = await publish(host, { viewing_fee: 10_000 });
    expect((await appointmentPage({ property: id })).data.fee).toBe(10_000);
    expect(await refusal(view({ property_id: id, fee: 5_000 }))).toBe(changed);
    expect(await refusal(view({ fee: 0 }))).toBe(changed);
    expect((await stored((await view({ property_id: id, fee: 10_000 })).data)).fee).toBe(10_000);
  });
});

describe('what can be booked', () => {
  test.each([
    ['Draft', false, false],
    ['Withdrawn', false, false],
    ['Available', true, false],
    ['Sold', false, true],
  ])('not a listing that is %s (hidden: %s)', async (status, is_hidden, found) => {
    const { id } = await publish(host, { status });
    await moderate(id, { is_hidden });
    const page = await appointmentPage({ property: id });
    expect([page.found, page.data && page.data.slots]).toEqual([found, null]);
    expect(await refusal(view({ property_id: id }))).toBe(notOpen);
  });

  test.each([{ property: 'abc' }, { property: '9'.repeat(30) }, { agent: '-1' }])(
    'not %j',
    async (subject) => expect(await appointmentPage(subject)).toEqual({ found: false, data: null }),
  );

  test("an agent's consultation, until they are suspended", async () => {
    const owner = await landlord();
    const word = uniqueWord();
    const agent = await agentOf(owner, `Ɔsei ${word}`);
    const search = { search: `osei ${word}` };
    const found = async () =>
      (await anonymousClient().rpc('bookable_agents', search, { get: true })).data;

    expect(await found()).toMatchObject([{ id: agent.id, name: agent.name }]);
    expect((await appointmentPage({ agent: agent.id })).title).toBe('Schedule Consultation');
    expect(await stored((await request(tenant, { agent_id: agent.id })).data)).toMatchObject({
      host_id: owner.id,
      host_name: agent.name,
      property_title: null,
    });

    await suspend(owner);
    expect(await found()).toEqual([]);
    expect(await refusal(request(other, { agent_id: agent.id }))).toBe(
      'This agent is not taking bookings.',
    );
  });
});

describe('one booking', () => {
  test('comes of twenty simultaneous requests for one slot', async () => {
    const rivals = await Promise.all(Array.from({ length: 20 }, () => confirmedUser()));
    const start_date = unusedSlot();
    const answers = await Promise.all(rivals.map((rival) => view({ start_date }, rival)));
    expect(answers.flatMap(({ error }) => error?.message ?? [])).toEqual(
      Array(19).fill('That time has just been taken. Please choose another.'),
    );
    const { data } = await host.client.from('bookings').select().eq('start_date', start_date);
    expect(data).toHaveLength(1);
  }, 180_000);

  test('comes of a double tap, and an edited retry is not mistaken for one', async () => {
    const start_date = unusedSlot();
    const [first, second] = await Promise.all([view({ start_date }), view({ start_date })]);
    expect([first.error, second.data]).toEqual([null, first.data]);

    const already = 'You already have an appointment for this. Cancel it to book another.';
    expect(await refusal(view({ start_date, contact_phone: '+233000000002' }))).toBe(already);
    expect(await refusal(view())).toBe(already);
  });

  test('is all that the table takes for overlapping hours, whoever writes', async () => {
    const first = await booked(tenant, host);
    const second = await booked(other, host);
    const overlap = ownerQuery(
      `update public.bookings
       set (start_date, end_date) = ($2::timestamptz + '30 min', $2::timestamptz + '90 min')
       where id = $1`,
      [second.id, first.start_date],
    );
    await expect(overlap).rejects.toThrow('bookings_no_overlap');
  });

  test('is all that a tenant has at one hour', async () => {
    const { start_date } = await booked(tenant, await landlord());
    expect(await refusal(view({ start_date }))).toBe('You have another appointment at that time.');
  });
});

describe('limits', () => {
  test('five requests may wait for an answer', async () => {
    const waiting = [];
    while (waiting.length < 5) waiting.push(await booked(tenant, host));
    expect(await refusal(view())).toMatch(/^You have 5 requests waiting for an answer/);
    await host.client.rpc('confirm_booking', { booking_id: waiting[0].id }).throwOnError();
    expect(await refusal(view())).toBeUndefined();
  });

  test('a user makes fifteen a day', async () => {
    await spendAllowance('bookings by', tenant.id, 14);
    await booked(tenant, host);
    expect(await refusal(view())).toBe(tooMany);
  });

  test('a host who has had forty in an hour takes two from each user', async () => {
    await spendAllowance('bookings with', host.id, 40);
    await booked(tenant, host);
    await booked(tenant, host);
    expect(await refusal(view())).toBe(tooMany);
  });
});
