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

export interface SiteOptions {
  config: Omit<SiteConfig, 'supabaseUrl' | 'supabaseKey' | 'inboxPath'>;
  store: ReleaseStore;
  readRegistry: () => Promise<Registry>;
  backend: Backend;
  /** Given only when mail stays on this machine and nobody else can reach the site. */
  inbox?: Inbox;
  log: (message: string) => void;
}
