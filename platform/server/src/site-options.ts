import type { Registry, SiteConfig } from '@efie/contract/core';
import type { ReleaseStore } from '@efie/release';
import type { Inbox } from './inbox/inbox';

/** The Supabase API that this process serves on the site's own port. */
export interface Backend {
  publishableKey: string;
  secretKey: string;
  handles: (pathname: string) => boolean;
  fetch: (request: Request, peerAddress?: string) => Promise<Response>;
}

export type Log = (message: string) => void;

export interface SiteOptions {
  config: Omit<SiteConfig, 'supabaseUrl' | 'supabaseKey' | 'inboxPath'>;
  store: ReleaseStore;
  /** Lets the development server put its own builds in place of the live ones. */
  adjustRegistry?: (registry: Registry) => Registry;
  backend: Backend;
  /** Given only when mail stays on this machine and nobody else can reach the site. */
  inbox?: Inbox;
  log: Log;
}
