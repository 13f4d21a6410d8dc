import { releaseUrl } from '@efie/contract/core';
import { expect, test } from '../support';

test('a missing asset is a 404, never HTML', async ({ request, site }) => {
  const { shell, remotes } = await site.registry();
  const addresses = [
    ...[shell, ...remotes].map((descriptor) => releaseUrl(descriptor, 'missing.js')),
    releaseUrl({ app: 'shell', release: '0.0.0-gone' }, shell.entry[0]),
    releaseUrl(shell),
    '/missing.css',
    '/properties/missing.png',
  ];

  for (const address of addresses) {
    const response = await request.get(address, { headers: { accept: 'text/html,*/*' } });
    expect(response.status(), address).toBe(404);
    expect(response.headers()['content-type'], address).toMatch(/^text\/plain/);
    expect(response.headers()['cache-control'], address).not.toContain('immutable');
  }
});
