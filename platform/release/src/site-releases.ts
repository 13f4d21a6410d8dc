import { releaseApiPath } from '@efie/contract/core';
import { z } from 'zod';
import type { Fault } from './gate/rule';
import { ReleaseError, releaseErrorKinds } from './release-error';
import type { Releases } from './releases';
import { packUpload } from './upload';

export interface SiteAccess {
  /** The site's address, such as `https://efie.example`. */
  url: string;
  token: string;
}

// Long enough to send a release over a slow line, and for the site to compress it.
const deadlineMilliseconds = 300_000;

const refusal = z.object({
  kind: z.enum(releaseErrorKinds),
  message: z.string(),
  faults: z.array(z.custom<Fault>()),
});

function checkedOrigin(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !['http:', 'https:'].includes(address.protocol)) {
    throw new ReleaseError(`${url} is not a site's address, such as https://efie.example.`);
  }
  const isThisMachine = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(address.hostname);
  if (address.protocol === 'http:' && !isThisMachine) {
    throw new ReleaseError(`A token goes to another machine only over https, and not to ${url}.`);
  }
  return address.origin;
}

/** The operations on a running site, which allows them only for the token's own app. */
export function siteReleases({ url, token }: SiteAccess): Releases {
  const origin = checkedOrigin(url);
  // Otherwise fetch refuses it, with an error that quotes it.
  if (!/^[\w.-]+$/.test(token.trim())) {
    throw new ReleaseError('That is not a token. An admin issues one in the console.', 'forbidden');
  }

  async function ask<Answer>(operation: string, values: object = {}): Promise<Answer> {
    const response = await fetch(`${origin}${releaseApiPath}/${operation}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token.trim()}`, 'content-type': 'application/json' },
      body: JSON.stringify(values),
      redirect: 'manual',
      signal: AbortSignal.timeout(deadlineMilliseconds),
    }).catch(() => {
      throw new ReleaseError(
        `${origin} did not answer. When it does, look at its history before you repeat a change.`,
        'unavailable',
      );
    });

    const body: unknown = await response.json().catch(() => undefined);
    if (response.ok && body !== undefined) return body as Answer;
    const { data } = refusal.safeParse(body);
    if (data) throw new ReleaseError(data.message, data.kind, data.faults);
    throw new ReleaseError(
      `${origin} answered ${response.status}, and not as a site that is ready would.`,
      'unavailable',
    );
  }

  return {
    publish: async (build, options) => ask('publish', { ...packUpload(build), ...options }),
    list: (options) => ask('list', options),
    check: ({ app, release }) => ask('check', { app, release }),
    promote: ({ app, release }, options) => ask('promote', { app, release, ...options }),
    canary: ({ app, release }, percent, options) =>
      ask('canary', { app, release, percent, ...options }),
    endCanary: (app) => ask('end-canary', { app }),
    rollback: (app, release) => ask('rollback', { app, release }),
    disable: (app) => ask('disable', { app }),
    enable: (app) => ask('enable', { app }),
    history: (options) => ask('history', options),
    prune: (options) => ask('prune', options),
  };
}
