import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { refusedPages } from './page-turns';
import { serviceOf } from './service-of';
import type { SiteOptions } from './site-options';
import { siteStatus } from './site-status';
import { withinDeadline } from './within-deadline';

/** A fixed few, so that no visitor can make a new series. */
const partOf = (path: string) =>
  /^\/_?(auth|rest|storage|releases|reports|webhooks|healthz|metrics)(?:\/|$)/.exec(path)?.[1] ??
  'pages';

/** Times every request, and serves Prometheus's text to whoever has the token. */
export function metricsRoutes(site: SiteOptions, token: string) {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  register.registerMetric(refusedPages);
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `efie_${name}`, help, labelNames, registers });

  const requests = new Histogram({
    name: 'efie_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['part', 'status'],
    registers,
  });
  const isUp = gauge('database_up', 'Whether the database answered this scrape');
  const waiting = gauge('outbox_waiting', 'Messages that have not gone yet', ['channel']);
  const failing = gauge('outbox_failing', 'Those whose last attempt failed', ['channel']);
  const failingJobs = gauge('jobs_failing', 'Scheduled jobs whose last run failed');

  return new Hono()
    .use(async (context, next) => {
      const stop = requests.startTimer({ part: partOf(context.req.path) });
      await next();
      stop({ status: context.res.status });
    })
    .get('/metrics', bearerAuth({ token }), async (context) => {
      const answer = await withinDeadline(serviceOf(site)('site_status'), 3000).catch(() => null);
      const status = siteStatus.safeParse(answer).data;
      isUp.set(status ? 1 : 0);
      if (status) failingJobs.set(status.failingJobs.length);
      for (const { channel, ...counts } of status?.outbox ?? []) {
        waiting.set({ channel }, counts.waiting);
        failing.set({ channel }, counts.failing);
      }
      const headers = { 'Content-Type': register.contentType, 'Cache-Control': 'no-store' };
      return context.body(await register.metrics(), 200, headers);
    });
}
