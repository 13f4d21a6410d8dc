import { ReleaseError, type Releases } from '@efie/release';
import type { z } from 'zod';
import type { SiteOptions } from '../site-options';
import type { BodyLimit } from './read-json';
import { holdsRight, type Releaser } from './releaser';

export interface Caller {
  site: SiteOptions;
  releaser: Releaser;
  /** Acts in the releaser's name, and checks no right itself. */
  releases: Releases;
}

export type Operation = (
  caller: Caller,
  readBody: (limit?: BodyLimit) => Promise<unknown>,
) => Promise<object>;

export function requireRight({ releaser }: Caller, app: string) {
  if (holdsRight(releaser, app)) return;
  const who = releaser.kind === 'token' ? 'This token' : 'You';
  const own = new Intl.ListFormat('en-GB').format(releaser.apps);
  throw new ReleaseError(`${who} can release only ${own}, and not ${app}.`, 'forbidden');
}

export function parseBody<Values>(schema: z.ZodType<Values>, body: unknown): Values {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  throw new ReleaseError(`The request is not valid: ${faults.join('; ')}.`);
}

/** An operation that runs only if the caller may release the app that the request names. */
export function operation<Values extends { app?: string }>(
  schema: z.ZodType<Values>,
  run: (values: Values, caller: Caller) => Promise<object>,
): Operation {
  return async (caller, readBody) => {
    const values = parseBody(schema, await readBody());
    if (values.app !== undefined) requireRight(caller, values.app);
    return run(values, caller);
  };
}

/** A request that names no app is about the caller's own. For an admin, `undefined` is all. */
export const appsMeant = ({ releaser }: Caller, app?: string): (string | undefined)[] =>
  app !== undefined || releaser.isAdmin ? [app] : releaser.apps;
