import { startMailServer } from '../../../server/src/testing/mail-server';
import { readSettings, secretValues } from '../settings';
import { siteConfig } from '../site-config';
import { mailRoute } from './mail-route';

function routeFor(environment) {
  const settings = readSettings(environment);
  return mailRoute(settings, siteConfig(settings, 3000));
}

test('a local site without a mail server has an inbox', async () => {
  const { inbox, send, notice } = routeFor({});
  expect(send).toBe(inbox.deliver);
  expect(await notice).toBe('Mail arrives at http://localhost:3000/_mail');
});

test('a mail server closes the inbox, and the start says whether it takes our login', async () => {
  const server = await startMailServer();
  const [right, wrong] = [server.url, server.url.replace('word', 'secret')].map((SMTP_URL) =>
    routeFor({ SMTP_URL, MAIL_FROM: 'a@example.com' }),
  );
  const notices = await Promise.all([right.notice, wrong.notice]);
  await server.close();

  expect(right.inbox).toBeUndefined();
  expect(notices[0]).toBe(`Mail is sent through 127.0.0.1:${server.port}`);
  expect(notices[1]).toMatch(/^WARNING: mail cannot be sent.*Invalid login/);
  expect(notices[1]).not.toContain('secret');
});

test.each([{ HOST: '0.0.0.0' }, { SITE_URL: 'https://example.com' }])(
  'with %j and no mail server, the site does not start',
  (environment) => {
    expect(() => routeFor(environment)).toThrow(/^A public site needs SMTP_URL/);
  },
);

test('with mail switched off it starts with a warning, and no mail counts as sent', async () => {
  const environment = { HOST: '0.0.0.0', SMTP_URL: 'off' };
  const { inbox, notice, send } = routeFor(environment);
  expect(inbox).toBeUndefined();
  expect(await notice).toMatch(/^WARNING: mail cannot be sent/);
  await expect(send({})).rejects.toThrow('SMTP_URL is off.');
  expect(secretValues(readSettings(environment))).toEqual([]);
});
