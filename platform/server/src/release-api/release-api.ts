import type { ReleaseRefusal } from '@efie/contract/core';
import { ReleaseError, type ReleaseErrorKind } from '@efie/release';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { publicConfig } from '../public-config';
import type { SiteOptions } from '../site-options';
import { operations } from './operations';
import { readJson } from './read-json';
import { identify } from './releaser';
import { releasesAs } from './releases-as';

const statuses: Record<ReleaseErrorKind, ContentfulStatusCode> = {
  invalid: 400,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  refused: 422,
  unavailable: 503,
};

const refusal = ({ kind, message, faults }: ReleaseError): ReleaseRefusal => ({
  kind,
  message,
  faults,
});

const unknownCaller = new ReleaseError(
  'The site does not know this token or login. It may have been revoked, or have expired.',
  'forbidden',
);

/** Every operation on releases, for teams' tokens and for the console. */
export function releaseApi(site: SiteOptions) {
  const api = new Hono();

  api.post('/:operation', async (context) => {
    context.header('Cache-Control', 'no-store');
    const operation = operations.get(context.req.param('operation'));
    if (!operation) throw new ReleaseError('This site has no such operation.', 'not-found');

    // Before the body is read, so that a stranger cannot fill the server's memory.
    const releaser = await identify(site, context.req.raw);
    if (releaser === 'unknown') {
      return context.json(refusal(unknownCaller), 401, { 'WWW-Authenticate': 'Bearer' });
    }
    if (releaser === 'no-rights') {
      throw new ReleaseError('You have no right to release any app.', 'forbidden');
    }

    const releases = releasesAs({ name: releaser.name }, site, publicConfig(site, context.req.raw));
    const readBody = (limit?: Parameters<typeof readJson>[1]) => readJson(context.req.raw, limit);
    return context.json(await operation({ site, releaser, releases }, readBody));
  });

  api.onError((error, context) => {
    if (error instanceof ReleaseError) return context.json(refusal(error), statuses[error.kind]);
    site.log(`${context.req.path} failed: ${error.stack}`);
    const message = 'The release store or the database did not answer. Please try again.';
    return context.json(refusal(new ReleaseError(message, 'unavailable')), statuses.unavailable);
  });
  return api;
}
