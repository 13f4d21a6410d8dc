import type { Registry } from './descriptor';
import type { FirstData } from './page-data';
import type { SiteConfig } from './site-config';

/** What the server writes into the HTML, as JSON, for the shell to start from. */
export interface Boot {
  config: SiteConfig;
  registry: Registry;
  firstData: FirstData | null;
  /** The module of the page that is in the markup. Without it, at most the header and footer are. */
  renderedModule?: string;
}

export const bootElementId = 'efie-boot';
export const rootElementId = 'efie-root';

/** The global to which every build's runtime hands a script or stylesheet tag before adding it. */
export const tagHookName = '__efieCheckTag';
