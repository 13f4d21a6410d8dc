import { z } from 'zod';
import { serviceOf } from '../service-of';
import type { SiteOptions } from '../site-options';

/** Someone, or a team's pipeline, that may release at least one app. */
export interface Releaser {
  kind: 'person' | 'token';
  /** What the history calls them. */
  name: string;
  /** An admin may release any app. */
  isAdmin: boolean;
  apps: string[];
}

/** `unknown` has shown nothing valid, and `no-rights` is signed in but may release nothing. */
type Identity = Releaser | 'unknown' | 'no-rights';

type Site = Pick<SiteOptions, 'backend' | 'config'>;

const tokenPrefix = 'efie_';
const deadlineMilliseconds = 30_000;

const tokenAnswer = z.object({ app: z.string(), label: z.string() }).nullable();
const personAnswer = z
  .object({ name: z.string(), isAdmin: z.boolean(), apps: z.array(z.string()) })
  .nullable();

async function tokenHolder(site: Site, token: string): Promise<Identity> {
  const found = tokenAnswer.parse(await serviceOf(site)('use_release_token', { token }));
  if (!found) return 'unknown';
  const name = `${found.app} token “${found.label}”`;
  return { kind: 'token', name, isAdmin: false, apps: [found.app] };
}

async function person({ backend, config }: Site, accessToken: string): Promise<Identity> {
  const response = await backend.fetch(
    new Request(new URL('/rest/v1/rpc/release_access', config.siteUrl), {
      headers: { apikey: backend.publishableKey, authorization: `Bearer ${accessToken}` },
      signal: AbortSignal.timeout(deadlineMilliseconds),
    }),
  );
  if ([401, 403].includes(response.status)) return 'unknown';
  if (!response.ok) throw new Error(`release_access answered ${response.status}`);
  const found = personAnswer.parse(await response.json());
  return found ? { kind: 'person', ...found } : 'no-rights';
}

/**
 * Who sent `Authorization: Bearer …`, with a team's token or a user's access token. The database is
 * asked every time, so a revoked token or right stops at once. No cookie counts, so another site
 * cannot make a browser release anything. Throws when the database cannot say.
 */
export async function identify(site: Site, request: Request): Promise<Identity> {
  const credential = /^Bearer +([\w.-]+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  if (!credential) return 'unknown';
  return (credential.startsWith(tokenPrefix) ? tokenHolder : person)(site, credential);
}

export const holdsRight = (identity: Identity, app: string) =>
  typeof identity === 'object' && (identity.isAdmin || identity.apps.includes(app));
