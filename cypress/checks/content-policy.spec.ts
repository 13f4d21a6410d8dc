import { expect, test } from '../support';
import { destinations, expectPageOf } from '../support/routes';

test('every page enforces a policy that admits only scripts from the site', async ({
  request,
  site,
}) => {
  const addresses = (await destinations(site)).map(({ address }) => address);

  for (const address of [...addresses, '/no-such-page']) {
    const policy = (await request.get(address)).headers()['content-security-policy'];
    expect(policy.split('; '), address).toContain("script-src 'self'");
    expect(policy, address).not.toContain('unsafe-');
  }
});

const injections = {
  'an inline script': () =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'self.ran = true' }),
    ),
  'an event attribute': () =>
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="self.ran = true">'),
  'evaluated text': () => void setTimeout('self.ran = true'),
};

for (const [name, inject] of Object.entries(injections)) {
  test(`${name} put into a page does not run`, async ({ page, expectProblem }) => {
    expectProblem(/Content Security Policy/, /Policy violation: script-src/);
    await page.goto('/faq');
    await expectPageOf(page, 'content');

    const refusal = page.waitForEvent('console', (message) =>
      /Policy violation/.test(message.text()),
    );
    await page.evaluate(inject);
    await refusal;
    expect(await page.evaluate(() => 'ran' in self)).toBe(false);
  });
}
