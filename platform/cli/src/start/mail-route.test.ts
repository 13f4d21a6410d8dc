import { readSettings } from '../settings';
import { siteConfig } from '../site-config';
import { mailRoute } from './mail-route';

function routeFor(environment) {
  const settings = readSettings(environment);
  return mailRoute(settings, siteConfig(settings, 3000));
}

test('a local site without a mail server has an inbox', () => {
  const { inbox, send, notice } = routeFor({});
  expect(send).toBe(inbox.deliver);
  expect(notice).toBe('Mail arrives at http://localhost:3000/_mail');
});

test('a mail server closes the inbox, and its password is not printed', () => {
  const route = routeFor({
    SMTP_URL: 'smtp://a:secret@127.0.0.1:2525',
    MAIL_FROM: 'a@example.com',
  });
  expect(route.inbox).toBeUndefined();
  expect(route.notice).toBe('Mail is sent through 127.0.0.1:2525');
});

test.each([{ HOST: '0.0.0.0' }, { SITE_URL: 'https://example.com' }])(
  'with %j and no mail server, the inbox is closed and the operator is told',
  (environment) => {
    const route = routeFor(environment);
    expect(route.inbox).toBeUndefined();
    expect(route.notice).toMatch(/^Mail reaches nobody: set SMTP_URL/);
  },
);
