import { jest } from '@jest/globals';
import { deliverMail, queueMail } from './mail-delivery';
import { linkMail } from './mail-wording';

const mail = { to: 'someone@example.com', subject: 'Hello', text: 'Hello' };
const answering = (status) => async () => {
  queueMail(mail);
  return new Response(null, { status });
};

test('a request that fails sends none of its mail', async () => {
  const send = jest.fn();
  await deliverMail(answering(500), send)({});
  expect(send).not.toHaveBeenCalled();
});

test('the user is told when their mail could not be sent', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const response = await deliverMail(answering(200), () => Promise.reject(new Error('Down')))({});
  expect(await response.json()).toMatchObject({ code: 500, error_code: 'unexpected_failure' });
  log.mockRestore();
});

test('an address stays text in a mail', () => {
  expect(linkMail('email_change', 'https://example.com', '<b>@example.com').html).not.toContain(
    '<b>',
  );
});
