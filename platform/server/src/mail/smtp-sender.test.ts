import { startMailServer } from '../testing/mail-server';
import { UndeliverableError } from './mail';
import { smtpSender } from './smtp-sender';

const from = { name: 'Efie', address: 'hello@example.com' };
const mail = { to: 'seeker@example.com', subject: 'Hello', text: 'Hello\n' };
let server;
const send = (changes, url = server.url) => smtpSender(url, from)({ ...mail, ...changes });

beforeEach(async () => (server = await startMailServer()));
afterEach(() => server.close());

test('a mail arrives as plain text, with its letters intact', async () => {
  const words = { subject: 'Ɔdɔ: GH₵1,200', text: '<b>Ɛte sɛn?</b> 🏠\n.\nQUIT\n' };
  await send(words);
  expect(server.received).toMatchObject([{ ...words, html: false, from: { value: [from] } }]);
  expect(server.received[0].headers.has('list-unsubscribe')).toBe(false);
});

test('a subject or a text cannot add a header or a recipient', async () => {
  await send({ subject: 'Hi\r\nBcc: other@example.com', text: 'Cc: other@example.com\r\n\r\nHi' });
  const [{ recipients, headers }] = server.received;
  expect(recipients).toEqual([mail.to]);
  expect([headers.has('bcc'), headers.has('cc')]).toEqual([false, false]);
});

test.each([
  'a@example.com, b@example.com',
  'a@example.com\r\nBcc: b@example.com',
  'a@example.com <b@example.com>',
  'group:a@example.com;',
  '',
])('%j is not one recipient', async (to) => {
  await expect(send({ to })).rejects.toThrow(UndeliverableError);
  expect(server.received).toEqual([]);
});

test.each([
  [550, 'No such user here'],
  [550, '5.1.1 <sender@example.com>: Recipient address rejected: User unknown'],
  [550, '5.1.1 User unknown in relay recipient table'],
  [553, '5.1.2 The domain was not found'],
  [554, '5.2.1 This mailbox is disabled', true],
])('%i %s is final', async (code, text, atData = false) => {
  server.refusals.set(mail.to, { code, text, atData });
  await expect(send({})).rejects.toThrow(UndeliverableError);
});

test.each([
  [452, 'Try later'],
  [552, '5.2.2 Over its storage'],
  [550, '5.7.1 Refused'],
  [550, 'relay not permitted'],
  [550, 'Sender verify failed'],
  [550, '5.1.0 <hello@example.com>: Sender address rejected: User unknown'],
  [550, '5.1.1 Sender unknown'],
  [553, '5.1.8 Domain does not exist'],
  [530, 'Must issue a STARTTLS command first'],
  [554, 'Message rejected: Email address is not verified', true],
  [550, 'Refused', true],
])('%i %s is not', async (code, text, atData = false) => {
  server.refusals.set(mail.to, { code, text, atData });
  await expect(send({})).rejects.not.toBeInstanceOf(UndeliverableError);
});

test('a wrong password is not final, and is not repeated', async () => {
  const error = await send({}, server.url.replace('word', 'secret')).catch((error) => error);
  expect(error).not.toBeInstanceOf(UndeliverableError);
  expect(String(error)).toMatch(/Invalid login/);
  expect(String(error)).not.toMatch(/secret/);
});
