import { jest } from '@jest/globals';
import { ownerQuery, signedUpUser } from '../../testing';
import { mailAccount } from './account-mail';

test('a mail that could not be sent is reported, and can be asked for again at once', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const { id, email } = await signedUpUser();
  const sendMail = jest.fn().mockRejectedValueOnce(new Error('Down'));
  const context = {
    owner: { query: ownerQuery },
    exclusively: (_name, work) => work(),
    siteUrl: 'http://localhost',
    sendMail,
  };
  const send = () =>
    mailAccount(
      context,
      { url: new URL(context.siteUrl) },
      { id, email, isConfirmed: true },
      'recovery',
    );

  expect(await (await send()).json()).toMatchObject({
    code: 500,
    error_code: 'unexpected_failure',
  });
  expect(await send()).toBeUndefined();
  expect(sendMail).toHaveBeenCalledTimes(2);
  log.mockRestore();
});

test('a request that takes its turn straight after another sends no second reset link', async () => {
  const { id, email } = await signedUpUser();
  const sendMail = jest.fn();
  const siteUrl = 'http://localhost';
  const send = (exclusively) =>
    mailAccount(
      { owner: { query: ownerQuery }, exclusively, siteUrl, sendMail },
      { url: new URL(siteUrl) },
      { id, email, isConfirmed: true },
      'recovery',
    );

  await send((_name, work) => work().finally(() => send((_name, next) => next())));
  expect(sendMail).toHaveBeenCalledTimes(1);
});
