import { testSite } from '../testing/test-site';

const link = 'http://localhost:3000/auth/v1/verify?token=a&type=signup';
const mail = { to: 'seeker@example.com', subject: '<b>Confirm</b>', text: `Open ${link}. <img>` };

let site;
afterEach(() => site.folder.remove());

test('the inbox lists mail with its links, and shows its text as text', async () => {
  site = await testSite();
  await site.inbox.deliver(mail);

  expect(await (await site.get('/_mail.json')).json()).toMatchObject([{ ...mail, links: [link] }]);
  const html = await (await site.get('/_mail')).text();
  expect(html).toContain(`<a href="${link.replace('&', '&amp;')}">`);
  expect(html).not.toMatch(/<b>|<img>/);
});

test.each([
  ['forwarded by a proxy', '', { 'x-forwarded-for': '127.0.0.1' }],
  ['forwarded by a tunnel', '', { forwarded: 'for=127.0.0.1' }],
  ['for another host name', 'http://example.com', {}],
])('there is no inbox for a request %s', async (_name, origin, headers) => {
  site = await testSite();

  for (const path of ['/_mail', '/_mail.json', '/_sms', '/_sms.json']) {
    expect((await site.get(path)).status).toBe(200);
    expect((await site.get(origin + path, headers)).status).toBe(404);
  }
  expect((await (await site.get(`${origin}/config.json`, headers)).json()).inboxPath).toBeNull();
});

test('a site without an inbox has no such page', async () => {
  site = await testSite({ inbox: undefined });

  expect((await site.get('/_mail')).status).toBe(404);
});
