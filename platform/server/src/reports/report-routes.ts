import { reportsPath } from '@efie/contract/core';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { LiveSite } from '../live/live-site';
import { releasesAs } from '../release-api/releases-as';
import { serviceOf } from '../service-of';
import { visitorAddress } from '../visitor-address';
import { rateLimit } from './rate-limit';
import { occurrencesIn, reportsSchema } from './read-reports';
import { senderOf } from './sender-of';
import { tallies } from './tallies';
import { undoBadRelease } from './undo-bad-release';

const mostBytes = 8192;
// Generous, because a mobile network puts many visitors behind one address.
const mostPerMinute = 1200;

export function reportRoutes(site: LiveSite) {
  const { store, backend, descriptorOf, trustedProxies, log } = site;
  const addressOf = visitorAddress(trustedProxies);
  const allows = rateLimit(mostPerMinute);
  const call = serviceOf(site);
  const releases = releasesAs({ name: 'The site, after crashes', isAutomatic: true }, site);
  const count = tallies(call, log, (batch) => {
    for (const app of new Set(batch.filter(({ kind }) => kind !== 'load').map(({ app }) => app))) {
      undoBadRelease(store, releases, call, app).catch((error: unknown) =>
        log(`The crashes of ${app} could not be weighed: ${String(error)}`),
      );
    }
  });

  return new Hono<{ Bindings: Partial<HttpBindings> }>().post(
    reportsPath,
    bodyLimit({ maxSize: mostBytes, onError: (context) => context.text('Too large', 413) }),
    async (context) => {
      if (context.req.header('sec-fetch-site') === 'cross-site') {
        return context.text('Only this site’s pages report here', 403);
      }
      if (!allows(addressOf(context))) {
        return context.text('Too many reports', 429);
      }
      const { data } = reportsSchema.safeParse(await context.req.json().catch(() => undefined));
      if (!data) return context.text('Not a list of reports', 400);

      const sender = senderOf(addressOf(context), backend.secretKey);
      count((await occurrencesIn(data, descriptorOf)).map((each) => ({ ...each, sender })));
      return context.body(null, 204);
    },
  );
}
