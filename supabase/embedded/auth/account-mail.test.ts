import { jest } from '@jest/globals';
import { ownerQuery, signedUpUser } from '../../testing';
import { mailAccount } from './account-mail';

const siteUrl = 'http://localhost';

const mailReset = ({ id, email }, sendMail, exclusively = (_name, work) => work()) =>
  mailAccount(
    {
      owner: { query: ownerQuery },
      exclusively,
      siteUrl,
      siteName: 'Homes & <Land>',
      sendMail,
      secret: 'a secret',
    },
    { url: new URL(siteUrl) },
    { id, email, isConfirmed: true },
    'recovery',
  );

test("a mail has the site's own name, as text", async () => {
  const sendMail = jest.fn();
  await mailReset(await signedUpUser(), sendMail);

  const [[mail]] = sendMail.mock.calls;
  expect(mail.subject).toBe('Reset your Homes & <Land> password');
  expect(mail.html).toContain('your Homes &amp; &lt;Land> account');
  expect(JSON.stringify(mail)).not.toContain('Efie');
});

test('a mail that could not be sent is reported, and can be asked for again at once', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const user = await signedUpUser();
  const sendMail = jest.fn().mockRejectedValueOnce(new Error('Down'));
  const send = () => mailReset(user, sendMail);

  expect(await (await send()).json()).toMatchObject({
    code: 500,
    error_code: 'unexpected_failure',
  });
  expect(await send()).toBeUndefined();
  expect(sendMail).toHaveBeenCalledTimes(2);
  log.mockRestore();
});

test('a request that takes its turn straight after another sends no second reset link', async () => {
  const user = await signedUpUser();
  const sendMail = jest.fn();
  const send = (exclusively) => mailReset(user, sendMail, exclusively);

  await send((_name, work) => work().finally(() => send((_name, next) => next())));
  expect(sendMail).toHaveBeenCalledTimes(1);
});
