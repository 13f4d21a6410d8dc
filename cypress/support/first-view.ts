import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hydrated } from './hydration';
import { expectPageOf } from './routes';

export const firstViewBudgetInBytes = 500_000;

const quietMilliseconds = 1500;

/**
 * Everything that a first visit to search results downloads without scrolling, headers included. It is counted by a
 * relay in front of the site, because the page is not told what its service worker fetches.
 */
export async function weighFirstView(page: Page, siteUrl: string, path: string) {
  const downloads: { path: string; bytes: number }[] = [];
  let open = 0;
  let lastChange = 0;

  const relay = createServer((request, response) => {
    const { url = '/', method, headers, socket } = request;
    const writtenBefore = socket.bytesWritten;
    open++;
    response.on('close', () => {
      downloads.push({ path: url, bytes: socket.bytesWritten - writtenBefore });
      open--;
      lastChange = Date.now();
    });
    const onward = forward(siteUrl, { path: url, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  try {
    await page.goto(`http://127.0.0.1:${(relay.address() as AddressInfo).port}${path}`);
    await expectPageOf(page, 'marketplace');
    await hydrated(page);
    while (open > 0 || Date.now() - lastChange < quietMilliseconds) await page.waitForTimeout(100);

    const picturesShown = await page
      .getByRole('article')
      .locator('img')
      .evaluateAll((all: HTMLImageElement[]) => all.filter((each) => each.naturalWidth).length);
    await page.goto('about:blank');
    return { downloads, picturesShown };
  } finally {
    relay.close().closeAllConnections();
  }
}

export const isPhoto = ({ path }: { path: string }) => path.includes('/listing-photos/');

export const totalBytes = (downloads: { bytes: number }[]) =>
  downloads.reduce((total, { bytes }) => total + bytes, 0);
