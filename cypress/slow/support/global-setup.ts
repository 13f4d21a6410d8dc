import { findBrowser } from '../../support/find-browser';
import { startSharedSite } from '../../support/shared-site';

export default function globalSetup() {
  process.env.CHROME_PATH = findBrowser();
  return startSharedSite({ keepCopy: true });
}
