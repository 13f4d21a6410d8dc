import type { Registry, SiteConfig } from '@efie/contract/core';
import type { ReleaseStore } from '@efie/release';
import type { Gateways } from './gateways';
import type { Inbox } from './inbox/inbox';
import type { Logger } from './logs/logger';
import type { Renderer } from './rendering/renderer';

/** The Supabase API. `fetch` goes by a request's path, whatever origin it names. */
export interface Backend {
  /** Where browsers find it, unless this process serves it on the site's own port. */
  url?: string;
  publishableKey: string;
  secretKey: string;
  handles: (pathname: string) => boolean;
  fetch: (request: Request, peerAddress?: string) => Promise<Response>;
  /** Given when the database is in this process, which opens it again if it breaks. */
  databaseState?: () => 'open' | 'reopening';
}

export type Log = (message: string) => void;

export interface SiteOptions {
  config: Omit<SiteConfig, 'supabaseUrl' | 'supabaseKey' | 'inboxPath'>;
  store: ReleaseStore;
  /** Lets the development server put its own builds in place of the live ones. */
  adjustRegistry?: (registry: Registry) => Registry;
  /** Without it, the browser draws every page. */
  renderer?: Renderer;
  backend: Backend;
  /** Given only when mail stays on this machine and nobody else can reach the site. */
  inbox?: Inbox;
  gateways?: Gateways;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** Opens `/metrics` to whoever has it. */
  metricsToken?: string;
  log: Log;
  /** Given when every request is to be logged. */
  requestLog?: Logger;
}
