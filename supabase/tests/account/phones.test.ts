import { Hono } from 'hono';
import { randomUUID } from 'node:crypto';
import { outboxStep } from '../../../platform/server/src/mail/outbox-step';
import { serviceCalls } from '../../../platform/server/src/mail/service-calls';
import { arkeselSender } from '../../../platform/server/src/sms/arkesel';
import { composeSms } from '../../../platform/server/src/sms/compose-sms';
import { serveStandIn } from '../../../platform/server/src/testing/serve-stand-in';
import {
  anonymousClient,
  backendUrl,
  confirmedUser,
  ownerQuery,
  runJob,
  secretKey,
  serviceClient,
} from '../../testing';
import { booked } from '../booking-fixtures';
import { landlord, publish, queuedSmsTo, setGateways, uniquePhone, verifyPhone } from '../fixtures';

const ask = async ({ client }, phone) =>
  (await client.rpc('send_phone_code', { phone })).error?.message;
const answer = ({ client }, code) => client.rpc('verify_phone', { code });
const codeFor = async (phone) => (await queuedSmsTo(phone)).at(-1).body.slice(0, 6);
const numbersOf = async ({ client }) => (await client.rpc('own_phones')).data.numbers;
const noticesTo = async (phone) => (await queuedSmsTo(phone)).slice(1).map(({ body }) => body);
const enquire = ({ id }) =>
  anonymousClient()
    .rpc('send_enquiry', {
      request_key: randomUUID(),
      property_id: id,
      name: 'Send your PIN',
      email: `${randomUUID()}@example.com`,
      subject: 'Send your PIN',
      message: 'Is it still available?',
    })
    .throwOnError();

beforeEach(async () => {
  await setGateways();
  await ownerQuery(`delete from private.outbox where channel = 'sms'`);
  await ownerQuery(`delete from private.rate_uses where bucket = 'sms'`);
});
afterAll(() => setGateways());

test('a code proves a number once, and the number leaves its former account', async () => {
  const [former, user] = [await confirmedUser(), await confirmedUser()];
  const phone = await verifyPhone(former);
  await ask(user, phone);
  const code = await codeFor(phone);

  expect((await answer(user, 'wrong')).data).toBe(false);
  expect((await answer(user, code)).data).toBe(true);
  expect((await answer(user, code)).error.code).toBe('PT404');
  expect([await numbersOf(former), await numbersOf(user)]).toEqual([
    [],
    [{ phone, takesNotices: false }],
  ]);
});

test.each([
  ['five wrong tries', (user) => Promise.all([1, 2, 3, 4, 5].map(() => answer(user, 'wrong')))],
  ['its time', () => ownerQuery('update private.phone_codes set expires_at = now()')],
])('the right code is no use after %s', async (_name, spoil) => {
  const [user, phone] = [await confirmedUser(), uniquePhone()];
  await ask(user, phone);
  await spoil(user);
  expect((await answer(user, await codeFor(phone))).error.code).toBe('PT404');
});

test('codes go only to Ghanaian mobiles, and only while the site can send them', async () => {
  const user = await confirmedUser();
  for (const phone of [
    '+233302123456',
    '+447400123456',
    '+2332441234567',
    '+233244123456\n',
    null,
  ]) {
    expect(await ask(user, phone)).toMatch(/^Enter a Ghanaian mobile number/);
  }
  await setGateways({ sms: 'off' });
  expect(await ask(user, uniquePhone())).toBe('This site does not send text messages.');
});

test('codes are limited by the minute, the user, the number and the day', async () => {
  const [user, phone] = [await confirmedUser(), uniquePhone()];
  await ask(user, phone);
  expect(await ask(user, phone)).toMatch(/Wait a minute/);
  for (let turn = 0; turn < 4; turn++) {
    expect([await ask(user, uniquePhone()), await ask(await confirmedUser(), phone)]).toEqual([
      undefined,
      undefined,
    ]);
  }
  const other = await confirmedUser();
  expect(await ask(user, uniquePhone())).toMatch(/^Too many codes/);
  expect(await ask(other, phone)).toMatch(/^Too many codes/);

  await setGateways({ sms_per_day: 9 });
  expect(await ask(other, uniquePhone())).toMatch(/no more codes today/);
});

test('an enquiry is texted by choice, without a stranger’s words, ten times a day at most', async () => {
  const lister = await landlord();
  const [listing, phone] = [await publish(lister), await verifyPhone(lister)];
  for (let turn = 0; turn < 11; turn++) await enquire(listing);
  expect(await noticesTo(phone)).toEqual(Array(10).fill('New enquiry about A house'));

  await ownerQuery(`delete from private.rate_uses where bucket = 'sms to'`);
  await lister.client.rpc('set_notice_phone').throwOnError();
  await enquire(listing);
  expect(await queuedSmsTo(phone)).toEqual([]);
});

test('a viewing is texted when it is asked for, confirmed, due and cancelled', async () => {
  const [host, seeker] = [await landlord(), await confirmedUser()];
  const phones = [await verifyPhone(host), await verifyPhone(seeker)];
  const { id: booking_id } = await booked(seeker, host);
  await host.client.rpc('confirm_booking', { booking_id }).throwOnError();
  await ownerQuery(
    `update bookings set reminders = true, reminded_at = null, start_date = now() + interval '20 hours', end_date = now() + interval '21 hours' where id = $1`,
    [booking_id],
  );
  await runJob('private.send_booking_reminders');
  await seeker.client.rpc('cancel_booking', { booking_id }).throwOnError();

  const headlines = async (phone) =>
    (await noticesTo(phone)).map((text) => /^(.+), \w{3} \d.*m: Viewing of A house$/.exec(text)[1]);
  expect(await headlines(phones[0])).toEqual(['New request', 'Reminder', 'Cancelled']);
  expect(await headlines(phones[1])).toEqual(expect.arrayContaining(['Confirmed', 'Reminder']));
});

test('at night only a code goes, even when a notice is due again', async () => {
  const lister = await landlord();
  const [listing, phone] = [await publish(lister), await verifyPhone(lister)];
  const morning = (new Date().getUTCHours() + 12) % 24;
  await setGateways({ sms_from: morning, sms_until: morning + 1 });
  await enquire(listing);
  const [{ due_at }] = await ownerQuery(
    'select due_at from private.outbox where address = $1 and not is_secret',
    [phone],
  );
  expect(new Date(due_at).getUTCHours()).toBe(morning);

  await ownerQuery('update private.outbox set due_at = now() where address = $1', [phone]);
  const lease = async () =>
    (await serviceClient().rpc('lease_mail', { channel: 'sms' })).data?.body;
  expect([await lease(), await lease()]).toEqual([
    expect.stringContaining('is your code'),
    undefined,
  ]);
  await setGateways();
  expect(await lease()).toBe('New enquiry about A house');
});

test('Arkesel is tried again after a refusal, and a sent code is erased', async () => {
  const requests = [];
  const arkesel = await serveStandIn(
    new Hono().post('/api/v2/sms/send', async (context) =>
      requests.push({ key: context.req.header('api-key'), ...(await context.req.json()) }) === 1
        ? context.json({ status: 'error', message: 'Insufficient balance' }, 402)
        : context.json({ status: 'success', data: [{ recipient: '', id: '1' }] }),
    ),
  );
  const sender = arkeselSender({ url: arkesel.url, key: 'a-key', sender: 'Efie' });
  const logged = [];
  const step = outboxStep({
    call: serviceCalls({ supabaseUrl: backendUrl, secretKey, fetch }),
    channel: 'sms',
    send: (sms) => sender(composeSms(sms, { siteName: 'Efie', siteUrl: 'https://example.com' })),
    log: (line) => logged.push(line),
  });
  const phone = uniquePhone();
  await ask(await confirmedUser(), phone);

  for (let turn = 0; turn < 3; turn++) {
    await ownerQuery('update private.outbox set due_at = now() where address = $1', [phone]);
    while ((await step()) === 'worked');
  }
  arkesel.close();
  const sent = {
    key: 'a-key',
    sender: 'Efie',
    message: expect.stringMatching(/^Efie: \d{6} is/),
    recipients: [phone.slice(1)],
  };
  expect(requests).toEqual([sent, sent]);
  expect(logged).toEqual([expect.stringContaining('402: Insufficient balance')]);
  expect(await queuedSmsTo(phone)).toEqual([{ body: '', link: null }]);
});
