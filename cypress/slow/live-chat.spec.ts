import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '../support';
import { test } from './support/test';

const mockWidget = `window.Tawk_API = { maximize: () => document.body.append('Chat is open') };`;

test('Live Chat opens the configured widget, from an origin that the policy admits', async ({
  page,
  efie,
}) => {
  const vendor = createServer((_request, response) =>
    response.setHeader('content-type', 'text/javascript').end(mockWidget),
  );
  await once(vendor.listen(0, '127.0.0.1').unref(), 'listening');
  const settings = {
    EFIE_CHAT_SCRIPT: `http://127.0.0.1:${(vendor.address() as AddressInfo).port}/widget.js`,
  };
  const url = await efie({ command: ['start', '--no-sample'], settings }).ready();

  await page.goto(`${url}/faq`);
  await page.getByRole('button', { name: 'Live Chat' }).click();
  await expect(page.getByText('Chat is open')).toBeVisible();
  await expect(page).toHaveURL(`${url}/faq`);
  vendor.close();
});
