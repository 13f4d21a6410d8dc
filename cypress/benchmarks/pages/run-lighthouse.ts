import lighthouse from 'lighthouse';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findBrowser } from '../../support/find-browser';
import { loopbackOnly } from '../../support/loopback-only';

/** One run with Lighthouse's own mobile settings, applied and not simulated, in a browser that has never been used. */
export async function runLighthouse(address: string, onlyCategories?: string[]) {
  const profile = await mkdtemp(join(tmpdir(), 'efie-lighthouse-'));
  // Not through Playwright, which would attach itself to the page and slow it.
  const browser = spawn(
    findBrowser(),
    [
      ...loopbackOnly,
      '--headless',
      '--no-sandbox',
      '--no-first-run',
      '--disable-dev-shm-usage',
      '--remote-debugging-port=0',
      `--user-data-dir=${profile}`,
      'about:blank',
    ],
    { stdio: ['ignore', 'ignore', 'pipe'], detached: true },
  );
  const closed = once(browser, 'close');

  try {
    let port;
    for await (const line of createInterface(browser.stderr)) {
      port = Number(/^DevTools listening on ws:\/\/[^:]+:(\d+)/.exec(line)?.[1]);
      if (port) break;
    }
    if (!port) throw new Error('The browser did not start.');
    browser.stderr.resume();

    // Only Lighthouse's command line sets up error reporting, so this call sends none.
    const run = await lighthouse(address, {
      port,
      onlyCategories,
      output: 'html',
      throttlingMethod: 'devtools',
    });
    if (!run || run.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${address}: ${run?.lhr.runtimeError?.message}`);
    return run;
  } finally {
    // Its whole group, because the program may be a script that starts the real one.
    if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
    await closed;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
