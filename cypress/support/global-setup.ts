import { findBrowser } from './find-browser';
import { startSharedSite } from './shared-site';

export default function globalSetup() {
  process.env.CHROME_PATH = findBrowser();
  return startSharedSite();
}
