import {
  anonymousClient,
  ownerQuery,
  queuedMailsTo,
  confirmedUser,
  uniqueEmail,
} from '../../testing';
import { uniqueWord } from '../fixtures';

const sendMail = (recipient, { subject = 'Hello', link = null, topic = null } = {}) =>
  ownerQuery(`select private.send_mail($1, $2, 'Body', $3, $4)`, [recipient, subject, link, topic]);

test('mail is queued for a confirmed address, with its subject on one line', async () => {
  const user = await confirmedUser();
  await sendMail(user.id, { subject: 'Hello\r\nBcc: x@example.com', link: '/properties/1' });
  expect(await queuedMailsTo(user.email)).toEqual([
    {
      subject: 'Hello Bcc: x@example.com',
      body: 'Body',
      link: '/properties/1',
      topic: null,
      unsubscribe_link: null,
    },
  ]);
});

test('an address that nobody has confirmed gets nothing', async () => {
  const email = uniqueEmail();
  const { data } = await anonymousClient().auth.signUp({ email, password: 'long-password' });
  await sendMail(data.user.id);
  expect(await queuedMailsTo(email)).toEqual([]);
});

test('optional mail carries an unsubscribe link', async () => {
  const [user, topic] = [await confirmedUser(), uniqueWord()];
  await ownerQuery(`insert into private.mail_topics values ($1, 'Price alerts')`, [topic]);
  await sendMail(user.id, { topic });
  const [mail] = await queuedMailsTo(user.email);
  expect(mail.unsubscribe_link).toMatch(/^\/unsubscribe\?token=[0-9a-f-]{36}$/);
});

test('a link cannot lead off the site', async () => {
  const user = await confirmedUser();
  await expect(sendMail(user.id, { link: '.example.com' })).rejects.toThrow('outbox_link_check');
});

test.each([
  [0, 'GH₵0'],
  [5, 'GH₵0.05'],
  [123_450, 'GH₵1,234.50'],
  [-123_400, '-GH₵1,234'],
  [77_600_000_000, 'GH₵776,000,000'],
])('%d pesewas are written %s', async (pesewas, text) => {
  expect(await ownerQuery('select private.format_money($1) as text', [pesewas])).toEqual([
    { text },
  ]);
});

test.each([
  ['Dr. Ama Ɔpoku', 'Dr. Ama Ɔpoku'],
  [undefined, 'A member'],
  ['ama@example.com', 'A member'],
])('a user named %s is shown to others as %s', async (full_name, name) => {
  const user = await confirmedUser({ metadata: { full_name } });
  expect(await ownerQuery('select private.display_name($1) as name', [user.id])).toEqual([
    { name },
  ]);
});
