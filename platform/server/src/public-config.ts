import type { SiteChoices, SiteConfig } from '@efie/contract/core';
import { inboxPath } from './inbox/inbox-routes';
import { isLocalRequest, isLoopback } from './loopback';
import type { SiteOptions } from './site-options';

export function publicConfig(
  { config, backend, inbox }: SiteOptions,
  request: Request,
  choices?: SiteChoices,
): SiteConfig {
  // On one machine the site has several names, and the API must be on the one that was used.
  const isLocalSite = isLoopback(new URL(config.siteUrl).hostname);
  return {
    ...config,
    ...choices,
    supabaseUrl: backend.url ?? (isLocalSite ? new URL(request.url).origin : config.siteUrl),
    supabaseKey: backend.publishableKey,
    inboxPath: inbox && isLocalRequest(request) ? inboxPath : null,
  };
}
