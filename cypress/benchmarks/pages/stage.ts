import { chromium, type Page } from '@playwright/test';
import { join } from 'node:path';
import { findBrowser } from '../../support/find-browser';
import { loopbackOnly } from '../../support/loopback-only';
import { runEfie } from '../../support/run-efie';
import { phone } from '../../support/screens';
import { siteClient } from '../../support/site-client';
import { startTileServer } from '../../support/tile-server';
import { note } from '../result';
import { addPhotographedListings } from './photographed-listings';

/** A running site whose every listing has photos, and a browser to visit it with. */
export async function startStage(scratchFolder: string, photos: Buffer[]) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: loopbackOnly });
  const tiles = await startTileServer();
  const efie = runEfie({
    dataFolder: join(scratchFolder, 'pages'),
    command: ['start', '--no-sample'],
    settings: { EFIE_MAP_TILES: tiles.template },
  });

  async function stop() {
    await browser.close();
    await efie.stop();
    tiles.stop();
  }

  /** A first visit: nothing is cached. `page.route` cannot see past a service worker. */
  async function onNewPhone<Outcome>(
    visit: (page: Page) => Promise<Outcome>,
    serviceWorkers: 'allow' | 'block' = 'block',
  ) {
    const page = await browser.newPage({ ...phone, deviceScaleFactor: 2, serviceWorkers });
    return visit(page).finally(() => page.close());
  }

  try {
    note('Starting a site');
    const site = siteClient(await efie.ready());
    note('Uploading photos');
    const listingPath = await addPhotographedListings(browser, site, photos);
    return { site, listingPath, onNewPhone, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
