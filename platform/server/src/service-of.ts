import { serviceCalls } from './mail/service-calls';
import type { SiteOptions } from './site-options';

/** Calls functions in the site's database as the service role. */
export const serviceOf = ({ backend, config }: Pick<SiteOptions, 'backend' | 'config'>) =>
  serviceCalls({
    supabaseUrl: config.siteUrl,
    secretKey: backend.secretKey,
    fetch: (request) => backend.fetch(request),
  });
