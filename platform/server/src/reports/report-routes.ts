import { reportsPath } from '@efie/contract/core';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { LiveSite } from '../live/live-site';
import { serviceCalls } from '../mail/service-calls';
import { visitorAddress } from '../visitor-address';
import { rateLimit } from './rate-limit';
import { occurrencesIn, reportsSchema } from './read-reports';
import { tallies } from './tallies';

const mostBytes = 8192;
// Generous, because a mobile network puts many visitors behind one address.
const mostPerMinute = 1200;

export function reportRoutes({ config, backend, descriptorOf, trustedProxies, log }: LiveSite) {
  const addressOf = visitorAddress(trustedProxies);
  const allows = rateLimit(mostPerMinute);
  const call = serviceCalls({
    supabaseUrl: config.siteUrl,
    secretKey: backend.secretKey,
    fetch: (request) => backend.fetch(request),
  });
  const count = tallies(call, log);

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

      count(await occurrencesIn(data, descriptorOf));
      return context.body(null, 204);
    },
  );
}
