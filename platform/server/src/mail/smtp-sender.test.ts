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

test('an unknown mailbox is final, and a full one is not', async () => {
  server.refusals.set(mail.to, 550);
  await expect(send({})).rejects.toThrow(UndeliverableError);
  server.refusals.set(mail.to, 452);
  await expect(send({})).rejects.not.toBeInstanceOf(UndeliverableError);
});

test('a wrong password is not final, and is not repeated', async () => {
  const error = await send({}, server.url.replace('word', 'secret')).catch((error) => error);
  expect(error).not.toBeInstanceOf(UndeliverableError);
  expect(String(error)).toMatch(/Invalid login/);
  expect(String(error)).not.toMatch(/secret/);
});
